import { BYTES_PER_CLAIM } from "./table.ts";

/** One for the whole process, because every queue in it shares the heap. */
let turn: Promise<unknown> = Promise.resolve();

/** Work on a document takes twenty times its size, so claims that hold a large one run one after another. */
export function whenThereIsRoom(jobs: readonly { bytes: number }[], work: () => Promise<void>): Promise<void> {
  if (jobs.every(({ bytes }) => bytes <= BYTES_PER_CLAIM)) return work();
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}
