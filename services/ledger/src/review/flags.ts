/** The flags that a received document draws by itself. Those that need its issuer's other documents are in `assess.ts`. */
import type { DocumentHeader, PartySummary } from "@falaj/contracts";
import type { Flag } from "@falaj/contracts/review";
import {
  aedTotalWarnings,
  fold,
  hasTooManyDigits,
  type Invoice,
  isDecimal,
  nearestBuiltIn,
  tinOf,
} from "@falaj/invoice";
import { storable } from "@falaj/platform";

/** A supplier's text may be of any length, and an index entry has a limit. */
export function short(text: string): string {
  return storable(text.trim().slice(0, 200));
}

export function folded(text: string | undefined): string | null {
  return text ? short(fold(short(text))) : null;
}

/** The buyer issues a self-billed document. */
function partiesOf({ seller, buyer, selfBilled }: DocumentHeader): Record<"issuer" | "us", PartySummary> {
  return selfBilled ? { issuer: buyer, us: seller } : { issuer: seller, us: buyer };
}

export function issuerOf(header: DocumentHeader): string {
  return short(partiesOf(header).issuer.participantId ?? "");
}

/** The TRN that a document gives us, unless it begins with the TIN that it was sent to. */
export function doubtfulTrnOf(header: DocumentHeader, receiver: string): string | undefined {
  const trn = short(partiesOf(header).us.trn ?? "");
  return trn && receiver !== `0235:${tinOf(trn)}` ? trn : undefined;
}

/** `ours` are the tenant's TINs and TRNs. A member of a VAT group has a TRN that begins with another's TIN. */
export function trnFlags(trn: string | undefined, ours: readonly string[]): Flag[] {
  if (!trn || ours.includes(trn) || ours.includes(tinOf(trn))) return [];
  const message = `It is made out to the TRN ${trn}, which is not yours. Ask for a corrected one, or approve it if it is right.`;
  return [{ code: "NOT_OUR_TRN", message, detail: { actual: trn } }];
}

export function aedFlags(invoice: Invoice, rulePackId: string): Flag[] {
  const { taxTotalAmount, taxInclusiveAmount, taxTotalAmountAed, taxInclusiveAmountAed } = invoice.totals;
  const figures = [invoice.exchangeRate, taxTotalAmount, taxInclusiveAmount, taxTotalAmountAed, taxInclusiveAmountAed];
  const isReadable = figures.every((each) => each === undefined || (isDecimal(each) && !hasTooManyDigits(each)));
  const [warning] = isReadable ? aedTotalWarnings(invoice, nearestBuiltIn(rulePackId)) : [];
  if (isReadable && !warning) return [];
  const { actual, expected } = (warning?.detail ?? {}) as Flag["detail"];
  const message = actual
    ? `It states AED ${actual} where its own exchange rate gives AED ${expected}.`
    : "Its amounts in AED do not follow from its exchange rate.";
  return [{ code: "AED_TOTAL_MISMATCH", message, detail: actual ? { actual, expected } : {} }];
}

/** Without the spaces and dashes that people put into an IBAN. */
export function accountsOf(invoice: Invoice): string[] {
  const stated = [invoice, ...(invoice.additionalPaymentMeans ?? []).slice(0, 20)].map((means) =>
    short(means.payeeFinancialAccountId ?? "")
      .replace(/[\s-]/g, "")
      .toUpperCase(),
  );
  return [...new Set(stated.filter(Boolean))];
}
