import { isObject, type JsonObject, withoutBlanks } from "../model/blanks.ts";
import { envelopeFields, type Invoice, invoiceFields } from "../model/invoice.ts";
import { MAX_VIOLATIONS, type Violation, violation } from "../violation.ts";
import { attachmentViolations } from "./attachments.ts";
import { flagViolations, idViolations, summaryViolations, typeViolations } from "./document.ts";
import { partyViolations, type TaxIdPair } from "./parties.ts";
import { sbdhViolations } from "./sbdh.ts";
import { malformed, missing, structureViolations } from "./structure.ts";
import { describeJson } from "./value-form.ts";

const MAX_LINES = 10_000;

/** `invoice` is the sent one without its blanks. */
export type OwnVerdict = { kind: "valid"; invoice: Invoice } | { kind: "invalid"; violations: Violation[] };

/** Falaj's own rules on any JSON value that claims to be an invoice. The rule pack comes after them. */
export function checkInvoice(sent: unknown, pairsOnRecord: readonly TaxIdPair[] = []): OwnVerdict {
  if (!isObject(sent)) return notAnObject(sent);
  const wrapped = wrappingViolations(sent);
  return wrapped.length > 0 ? invalid(wrapped) : check(sent, pairsOnRecord, () => []);
}

/** `checkInvoice`, and the rules of the envelope around it. */
export function checkEnvelope(sent: unknown, pairsOnRecord: readonly TaxIdPair[] = []): OwnVerdict {
  if (!isObject(sent)) return notAnObject(sent);
  const { invoice, ...wrapping } = sent;
  const { invoice: invoiceField, ...wrappingFields } = envelopeFields;
  // The invoice is checked by itself, since its paths do not begin with `invoice.`.
  const fields = { ...wrappingFields, invoice: { ...invoiceField, required: false } };
  const outer = structureViolations(fields, wrapping);
  if (isObject(invoice)) {
    return check(invoice, pairsOnRecord, (clean) => [...outer, ...sbdhViolations(sent.sbdh, clean)]);
  }
  const absent = invoice === undefined || invoice === null;
  if (absent && "lines" in sent) {
    const unwrapped = missing("invoice", ": the body is {sbdh, invoice}, and the invoice's fields go under invoice");
    return invalid([unwrapped, ...outer.filter(({ rule }) => rule !== "UNKNOWN_FIELD")]);
  }
  return invalid([
    absent ? missing("invoice") : malformed("invoice", `must be an object, not ${describeJson(invoice)}`),
    ...outer,
  ]);
}

/** The rules go on past a flaw in the structure, on what is sound, so that one answer lists everything. */
function check(
  sent: JsonObject,
  pairsOnRecord: readonly TaxIdPair[],
  envelopeRules: (invoice: Invoice) => Violation[],
): OwnVerdict {
  const tooLong = lineCountViolations(Array.isArray(sent.lines) ? sent.lines.length : 0);
  if (tooLong.length > 0) return invalid(tooLong);
  const invoice = withoutBlanks(sent);
  const violations = [
    ...envelopeRules(invoice),
    ...structureViolations(invoiceFields, sent),
    ...idViolations(invoice),
    ...typeViolations(invoice),
    ...partyViolations(invoice, pairsOnRecord),
    ...flagViolations(invoice),
    ...summaryViolations(invoice),
    ...attachmentViolations(invoice),
  ];
  return violations.length > 0 ? invalid(violations) : { kind: "valid", invoice };
}

/** An envelope where the invoice alone belongs is one mistake, not a dozen missing fields. */
export function wrappingViolations(sent: JsonObject): Violation[] {
  const message = "This is an envelope. Send only the object that it has under invoice.";
  return isObject(sent.invoice) && !("lines" in sent) ? [violation("UNKNOWN_FIELD", "invoice", message)] : [];
}

export function lineCountViolations(count: number): Violation[] {
  const message = `The document has ${count} lines. At most ${MAX_LINES} are allowed: split it.`;
  return count > MAX_LINES ? [violation("LINE_COUNT", "lines", message)] : [];
}

function notAnObject(sent: unknown): OwnVerdict {
  return invalid([violation("FIELD_FORMAT", "", `The body must be a JSON object, not ${describeJson(sent)}.`)]);
}

/** A field gets its first violation only: the later ones follow from it. */
function invalid(violations: readonly Violation[]): OwnVerdict {
  const byPath = new Map<string, Violation>();
  for (const found of violations) {
    if (byPath.size < MAX_VIOLATIONS && !byPath.has(found.path)) byPath.set(found.path, found);
  }
  return { kind: "invalid", violations: [...byPath.values()] };
}
