/** A call that takes longer may be stuck, at a replica whose host or database has gone silent. */
const SLOW_MS = 1000;
const PROBE_EVERY_MS = 1000;

export interface Replicas {
  /** Each in its turn, and those in doubt last. */
  inTurn(): string[];
  /** A replica that is slow, gives no answer or cannot serve is in doubt until it says that it is ready. */
  watch<Reply extends { status: number }>(url: string, call: Promise<Reply>): Promise<Reply>;
}

/** Does what a balancer's health checks would, for a service that is given as a list of URLs. */
export function replicasAt(urls: readonly string[], isReady: (url: string) => Promise<boolean>): Replicas {
  /** When each that is in doubt may next be asked. */
  const doubted = new Map<string, number>();
  let calls = 0;

  const probe = async (url: string): Promise<void> => {
    if ((doubted.get(url) ?? 0) > performance.now()) return;
    doubted.set(url, Number.POSITIVE_INFINITY);
    if (await isReady(url).catch(() => false)) doubted.delete(url);
    else doubted.set(url, performance.now() + PROBE_EVERY_MS);
  };

  return {
    inTurn: () => {
      for (const url of doubted.keys()) void probe(url);
      const first = calls++ % urls.length;
      const rotated = [...urls.slice(first), ...urls.slice(0, first)];
      return rotated.sort((a, b) => Number(doubted.has(a)) - Number(doubted.has(b)));
    },
    watch: (url, call) => {
      if (urls.length === 1) return call;
      const doubt = (): void => void probe(url);
      const slow = setTimeout(doubt, SLOW_MS);
      void call.then(({ status }) => status === 200 || doubt(), doubt).finally(() => clearTimeout(slow));
      return call;
    },
  };
}
