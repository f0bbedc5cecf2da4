import { setTimeout } from "node:timers/promises";

export interface Waiting {
  /** After this long, the wait ends with the state as it then is. Default: one minute. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

/** Asks often at first, since most results come within a second, and then every five seconds. */
export async function poll<State>(
  read: () => Promise<State>,
  isFinal: (state: State) => boolean,
  { timeoutMs = 60_000, signal }: Waiting,
): Promise<State> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 100; ; pauseMs = Math.min(pauseMs * 1.5, 5000)) {
    const state = await read();
    const leftMs = deadline - Date.now();
    if (isFinal(state) || leftMs <= 0) return state;
    await setTimeout(Math.min(pauseMs, leftMs), undefined, { signal });
  }
}
