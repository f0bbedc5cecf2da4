import { randomUUID } from "node:crypto";

export const CONCURRENCY = 8;

/** Keeps `CONCURRENCY` calls going until each item has had one, and gives the seconds that it took. */
export async function timeEach<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<number> {
  const left = items.values();
  const keepWorking = async (): Promise<void> => {
    for (const item of left) await work(item);
  };
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: CONCURRENCY }, keepWorking));
  return (performance.now() - startedAt) / 1000;
}

/** A receiver that stores would take the same InstanceIdentifier for a repeat. */
export function copyOf(envelope: string, instanceId: string): Buffer {
  return Buffer.from(envelope.replace(instanceId, randomUUID()));
}
