import { isNegative } from "../decimal.ts";
import { isCommercial, isCreditNote, isSelfBilled, profileOf, typeCodeOf } from "../document-type.ts";
import { flagsOf, isSummaryInvoice } from "../flags.ts";
import { billingModes, documentKinds, type Invoice } from "../model/invoice.ts";
import { forEachField } from "../model/walk.ts";
import { participantIdOf, predefinedAddresses } from "../participants.ts";
import { type Violation, violation } from "../violation.ts";
import { malformed } from "./structure.ts";
import { quoted } from "./value-form.ts";

/** A received document's `integrationId`: no issued one may take its place. */
const INBOUND_ID = /^in-[0-9a-f]{16,}$/;

export function idViolations({ id }: Invoice): Violation[] {
  if (id === "." || id === "..") return [malformed("id", "cannot be one or two dots alone, which no URL can name")];
  return INBOUND_ID.test(id) ? [malformed("id", "has the form kept for received documents: in- and a hash")] : [];
}

export function typeViolations(invoice: Invoice): Violation[] {
  const { documentKind, billingMode = "standard" } = invoice;
  if (!documentKinds.includes(documentKind) || !billingModes.includes(billingMode)) return [];
  const expected = typeCodeOf(invoice);
  const selfBilling = profileOf("self-billing").specificationIdentifier;
  if (!expected || (isCommercial(invoice) && invoice.specificationIdentifier?.startsWith(selfBilling))) {
    const path = expected ? "specificationIdentifier" : "billingMode";
    return [violation("TYPE_CODE_MISMATCH", path, `A ${documentKind} cannot be self-billed.`)];
  }
  const actual = invoice.typeCode;
  if (actual === undefined || actual === expected) return misplacedFields(invoice);
  const kind = `${isSelfBilled(invoice) ? "self-billed " : ""}${documentKind}`;
  const message = `A ${kind} has typeCode ${expected}, not ${quoted(actual)}. Correct it, or leave it out.`;
  return [violation("TYPE_CODE_MISMATCH", "typeCode", message, { expected, actual: quoted(actual).slice(1, -1) })];
}

/** A field that only the other kind of document can carry would be lost on the way to UBL. */
function misplacedFields(invoice: Invoice): Violation[] {
  const [syntax, other] = isCreditNote(invoice)
    ? (["creditNote", "an invoice"] as const)
    : (["invoice", "a credit note"] as const);
  const found: Violation[] = [];
  forEachField(invoice, (name, { path }, { prefix }) => {
    if (typeof path !== "object" || path === null || path[syntax]) return;
    found.push(malformed(prefix + name, `belongs on ${other} only. Remove it, or change documentKind`));
  });
  return found;
}

/** The rule pack judges the flags' other conditions. */
export function flagViolations(invoice: Invoice): Violation[] {
  const problem = flagProblem(invoice);
  return problem ? [violation("FLAG_NOT_ALLOWED", "transactionTypeCode", problem)] : [];
}

function flagProblem(invoice: Invoice): string | undefined {
  const flags = flagsOf(invoice);
  if (isCommercial(invoice)) {
    return flags.export ? "A commercial document cannot have the export flag (position 8)." : undefined;
  }
  if (!flags.deemedSupply) return undefined;
  if (isSelfBilled(invoice)) return "A deemed supply (position 2) cannot be self-billed.";
  if (participantIdOf(invoice.buyer) === predefinedAddresses.deemedSupply) return undefined;
  return `A deemed supply (position 2) must have ${predefinedAddresses.deemedSupply} as buyer.endpoint.`;
}

export function summaryViolations(invoice: Invoice): Violation[] {
  if (!isSummaryInvoice(invoice)) return [];
  const totals = ["taxInclusiveAmount", "taxExclusiveAmount", "amountDueForPayment"] as const;
  const negative = totals.find((name) => isNegative(invoice.totals[name]));
  const message = "A summary invoice cannot have a negative total. Put the returns on a credit note.";
  return negative ? [violation("NON_NEGATIVE_AMOUNT", `totals.${negative}`, message)] : [];
}
