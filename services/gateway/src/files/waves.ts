import type { CheckedItem } from "@falaj/contracts/files";

/** As many as the ledger admits in one statement. */
const WAVE_SIZE = 64;

/**
 * Splits a file's invoices into runs that may be admitted together. Their ids and UUIDs all differ, so order matters
 * only to a credit note, which waits for the invoice that it corrects.
 */
export function wavesOf<Item extends CheckedItem>(items: readonly Item[]): Item[][] {
  const waves: Item[][] = [];
  for (const item of items) {
    const wave = waves.at(-1);
    const corrected = item.checked.kind === "judged" ? (item.checked.invoice.precedingInvoices ?? []) : [];
    const waits = corrected.some(({ id }) => wave?.some(({ invoiceId }) => invoiceId === id));
    if (wave && wave.length < WAVE_SIZE && !waits) wave.push(item);
    else waves.push([item]);
  }
  return waves;
}
