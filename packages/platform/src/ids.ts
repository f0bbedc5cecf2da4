import { v7 } from "uuid";

/** A version 7 UUID. Those of one process sort in the order made, and an index on them grows at its end. */
export function newId(): string {
  return v7();
}

/** Sorts before every id made since `time`. */
export function firstIdAt(time: number): string {
  return v7({ msecs: time, seq: 0, random: new Uint8Array(16) });
}
