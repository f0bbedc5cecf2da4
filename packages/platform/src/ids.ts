import { v7 } from "uuid";

/** A version 7 UUID. Those of one process sort in the order made, and an index on them grows at its end. */
export function newId(): string {
  return v7();
}

/** Sorts before every id made since `time`. */
export function firstIdAt(time: number): string {
  return v7({ msecs: time, seq: 0, random: new Uint8Array(16) });
}

/** A version 8 UUID from a hash in hex, for an id that must come out the same each time. */
export function uuidFrom(hash: string): string {
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
