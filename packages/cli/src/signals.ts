/** Work that is cut off resumes at the next start, so a stop need not wait for ever. */
const GRACE_MS = 25_000;

export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  const onSignal = (): void => {
    // Ctrl-C comes twice under npm: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), GRACE_MS);
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(error);
        process.exit(1);
      },
    );
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
}
