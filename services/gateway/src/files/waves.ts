import type { CheckedItem } from "@falaj/contracts/files";

/** As many as the ledger admits in one statement. */
const WAVE_SIZE = 64;

/**
 * Splits a file's invoices into runs that may be admitted together. Their ids and UUIDs all differ, so order matters
 * only to one that names another: it waits for that, and for others that name it.
 */
export function wavesOf<Item extends CheckedItem>(items: readonly Item[]): Item[][] {
  const waves: Item[][] = [];
  const touched = new Set<string | null>();
  for (const item of items) {
    const wave = waves.at(-1);
    const cited =
      item.checked.kind === "judged" ? (item.checked.invoice.precedingInvoices ?? []).map(({ id }) => id) : [];
    if (wave && wave.length < WAVE_SIZE && !cited.some((id) => touched.has(id))) wave.push(item);
    else {
      waves.push([item]);
      touched.clear();
    }
    for (const id of [item.invoiceId, ...cited]) touched.add(id);
  }
  return waves;
}
