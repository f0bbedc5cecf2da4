/** A call that takes longer may be stuck, at a replica whose host or database has gone silent. */
const SLOW_MS = 1000;
const PROBE_EVERY_MS = 1000;

export interface Replicas {
  /** Each in its turn, then those in doubt. The longest in doubt is last: the others may only be busy. */
  inTurn(): string[];
  /** A replica that is slow, gives no answer or cannot serve is in doubt until it says that it is ready. */
  watch<Reply extends { status: number }>(url: string, call: Promise<Reply>): Promise<Reply>;
}

/** Does what a balancer's health checks would, for a service that is given as a list of URLs. */
export function replicasAt(urls: readonly string[], isReady: (url: string) => Promise<boolean>): Replicas {
  const doubts = new Map<string, { readonly since: number; nextProbe: number }>();
  let calls = 0;

  const probe = async (url: string): Promise<void> => {
    const doubt = doubts.get(url) ?? { since: performance.now(), nextProbe: 0 };
    if (doubt.nextProbe > performance.now()) return;
    doubts.set(url, doubt);
    doubt.nextProbe = Number.POSITIVE_INFINITY;
    if (await isReady(url).catch(() => false)) doubts.delete(url);
    else doubt.nextProbe = performance.now() + PROBE_EVERY_MS;
  };

  return {
    inTurn: () => {
      for (const url of doubts.keys()) void probe(url);
      const first = calls++ % urls.length;
      const rotated = [...urls.slice(first), ...urls.slice(0, first)];
      const sinceOf = (url: string): number => doubts.get(url)?.since ?? Number.MAX_VALUE;
      return rotated.sort((a, b) => sinceOf(b) - sinceOf(a));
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
