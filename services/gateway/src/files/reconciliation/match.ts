import type {
  Difference,
  HeldSale,
  Reconciliation,
  Register,
  RegisterDocument,
  RegisterEntry,
} from "@falaj/contracts/reconciliation";
import type { Period } from "@falaj/contracts/reporting";
import { decimal, isNegative, shownDecimals, smallestAmount, toMoney, westernDigits } from "@falaj/invoice";

export type Matching = Pick<Reconciliation, "matched" | "different" | "onlyInFile" | "onlyInFalaj" | "outsidePeriod">;

interface Namesakes {
  readonly entries: RegisterEntry[];
  readonly sales: HeldSale[];
}

/** A number as a spreadsheet's reader gives it. */
export function numberKey(invoiceId: string): string {
  return westernDigits(invoiceId.trim().normalize("NFC"));
}

/** What states no date is taken to be meant for the period. */
export function isWithin({ from, to }: Period, { issueDate }: { issueDate: string | null }): boolean {
  return issueDate === null || (from <= issueDate && issueDate <= to);
}

/**
 * Each sale of the period is matched, different or only in Falaj. `sales` may have others too, so that a number that
 * Falaj holds under another date is not called missing.
 */
export function matchRegister(
  { entries, unreadable }: Pick<Register, "entries" | "unreadable">,
  sales: readonly HeldSale[],
  period: Period,
): Matching {
  const result: Matching = { matched: 0, different: [], onlyInFile: [], onlyInFalaj: [], outsidePeriod: [] };
  const unread = new Set(unreadable.flatMap(({ invoiceId }) => (invoiceId === null ? [] : numberKey(invoiceId))));
  const differs = (inFalaj: HeldSale, inFile: RegisterEntry[], differences: Difference[]): void => {
    const shown = inFile.map((entry) => documentOf(entry, inFalaj));
    result.different.push({ invoiceId: inFalaj.invoiceId, differences, inFile: shown, inFalaj });
  };
  for (const [number, namesakes] of byNumber(entries, sales)) {
    const { pairs, spare, unpaired } = pairUp(namesakes, period);
    // A row that is dated outside the period is no second booking within it: numbers may restart each year.
    const again = spare.filter((entry) => isWithin(period, entry));
    for (const [at, [entry, sale]] of pairs.entries()) {
      const repeats = at === 0 ? again : [];
      const inFile = [entry, ...repeats].sort((one, other) => one.row - other.row);
      const found = differencesOf(entry, sale, period);
      if (repeats.length > 0) found.push("repeated");
      if (unread.has(number)) found.push("unreadable");
      if (found.length === 0) result.matched++;
      else differs(sale, inFile, found);
    }
    for (const entry of spare) {
      if (!isWithin(period, entry)) result.outsidePeriod.push(documentOf(entry));
      else if (pairs.length === 0) result.onlyInFile.push(documentOf(entry));
    }
    for (const sale of unpaired) {
      if (unread.has(number)) differs(sale, [], ["unreadable"]);
      else result.onlyInFalaj.push(sale);
    }
  }
  return result;
}

function byNumber(entries: readonly RegisterEntry[], sales: readonly HeldSale[]): Map<string, Namesakes> {
  const all = new Map<string, Namesakes>();
  const namesakesOf = ({ invoiceId }: { invoiceId: string }): Namesakes => {
    const namesakes = all.get(numberKey(invoiceId)) ?? { entries: [], sales: [] };
    all.set(numberKey(invoiceId), namesakes);
    return namesakes;
  };
  for (const entry of entries) namesakesOf(entry).entries.push(entry);
  for (const sale of sales) namesakesOf(sale).sales.push(sale);
  return all;
}

/** Buyers who bill themselves choose their own numbers, so Falaj may hold several sales under one. */
function pairUp(
  { entries, sales }: Namesakes,
  period: Period,
): { pairs: [RegisterEntry, HeldSale][]; spare: RegisterEntry[]; unpaired: HeldSale[] } {
  const pairs: [RegisterEntry, HeldSale][] = [];
  const spare = [...entries];
  const pairing = (fits: (entry: RegisterEntry, sale: HeldSale) => boolean) => (sale: HeldSale) => {
    const at = spare.findIndex((entry) => fits(entry, sale));
    for (const entry of at < 0 ? [] : spare.splice(at, 1)) pairs.push([entry, sale]);
    return at < 0;
  };
  const unpaired = sales
    .filter((sale) => isWithin(period, sale))
    .filter(pairing((entry, sale) => differencesOf(entry, sale, period).length === 0))
    .filter(pairing((entry) => isWithin(period, entry)))
    .filter(pairing(() => true));
  sales.filter((sale) => !isWithin(period, sale)).forEach(pairing((entry) => isWithin(period, entry)));
  return { pairs, spare, unpaired };
}

function differencesOf(entry: RegisterEntry, sale: HeldSale, period: Period): Difference[] {
  const { total, vat } = documentOf(entry, sale);
  const currency = entry.currency ?? sale.currency;
  const isComparable = currency === sale.currency;
  const gap = decimal(total).minus(sale.total).abs();
  const leeway = smallestAmount(shownDecimals(currency))
    .times(entry.vatRows ?? 0)
    .div(2);
  // A negative invoice is how some books keep a credit note.
  const isCredit = entry.isCreditNote === false && sale.isCreditNote ? isNegative(entry.total) : entry.isCreditNote;
  const found: Record<Exclude<Difference, "repeated" | "unreadable">, boolean> = {
    total: isComparable && !gap.eq(0) && !isOnlyRounded(entry, sale),
    vat:
      isComparable &&
      vat !== null &&
      decimal(vat)
        .minus(decimal(sale.vat ?? undefined))
        .abs()
        .gt(leeway),
    currency: !isComparable,
    kind: (isCredit ?? sale.isCreditNote) !== sale.isCreditNote,
    date: entry.issueDate !== null && entry.issueDate !== sale.issueDate,
    period: !isWithin(period, sale),
  };
  return (Object.keys(found) as (keyof typeof found)[]).filter((difference) => found[difference]);
}

/** Falaj's total is the one before rounding. */
function isOnlyRounded(entry: RegisterEntry, sale: HeldSale): boolean {
  const unrounded = decimal(entry.total).minus(decimal(entry.rounding)).toFixed();
  return decimal(documentOf({ ...entry, total: unrounded }, sale).total).eq(sale.total);
}

/** Books write a credit note with or without a minus. A formula's result has more decimals than its cell shows. */
function documentOf(entry: RegisterEntry, sale?: HeldSale): RegisterDocument {
  const { isCreditNote = sale?.isCreditNote, rounding: _, vatRows: __, ...document } = entry;
  const money = (amount: string): string =>
    toMoney(
      isCreditNote ? decimal(amount).abs().neg() : decimal(amount),
      shownDecimals(entry.currency ?? sale?.currency),
    );
  return { ...document, total: money(entry.total), vat: entry.vat && money(entry.vat) };
}
