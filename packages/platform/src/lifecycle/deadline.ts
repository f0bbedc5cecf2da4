export class DeadlineExceeded extends Error {}

/** Stops waiting for the work, which goes on. */
export function withDeadline<Result>(work: Promise<Result>, deadlineMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const expire = (): void => reject(new DeadlineExceeded(`It did not end within ${deadlineMs / 1000} s.`));
    const timer = setTimeout(expire, deadlineMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
