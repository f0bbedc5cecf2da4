import { randomUUID } from "node:crypto";

let last = { time: 0, count: 0 };

/** A version 7 UUID. Those of one process sort in the order made, and an index on them grows at its end. */
export function newId(): string {
  const now = Date.now();
  if (now > last.time) last = { time: now, count: 0 };
  else last = last.count < 0xfff ? { time: last.time, count: last.count + 1 } : { time: last.time + 1, count: 0 };
  return `${timePart(last.time)}-7${last.count.toString(16).padStart(3, "0")}${randomUUID().slice(18)}`;
}

/** Sorts before every id made since `time`. */
export function firstIdAt(time: number): string {
  return `${timePart(time)}-0000-0000-000000000000`;
}

function timePart(time: number): string {
  const hex = time.toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}`;
}
