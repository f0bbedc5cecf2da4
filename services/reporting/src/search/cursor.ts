import type { SearchItem } from "@falaj/contracts/reporting";

type Position = Pick<SearchItem, "createdAt" | "integrationId">;

/** A place in the order, not a count: documents that arrive between two pages shift nothing. */
export function cursorAfter({ createdAt, integrationId }: Position): string {
  return Buffer.from(`${Date.parse(createdAt)} ${integrationId}`).toString("base64url");
}

/** Undefined for any text that `cursorAfter` could not have made. */
export function readCursor(cursor: string): Position | undefined {
  const text = Buffer.from(cursor, "base64url").toString();
  const [, time, integrationId] = text.match(/^(\d{1,13}) ([^\0]+)$/) ?? [];
  if (!integrationId) return undefined;
  const position = { createdAt: new Date(Number(time)).toISOString(), integrationId };
  return cursorAfter(position) === cursor ? position : undefined;
}
