/** Mistakes that the rule pack lets through. */
import { quoted } from "../checks/value-form.ts";
import { type Decimal, decimal, percentOf, sum, toMoney } from "../decimal.ts";
import { isCreditNote } from "../document-type.ts";
import type { Invoice, Line } from "../model/invoice.ts";
import { forEachField } from "../model/walk.ts";
import { emirateCodes } from "../participants.ts";
import { type Violation, violation } from "../violation.ts";

const EXEMPTION_CODES = ["DL8.46.1", "DL8.46.2", "DL8.46.3", "DL8.46.4"];

/** The pack checks this sum on invoices only. */
export function taxTotalWarnings(invoice: Invoice): Violation[] {
  const actual = invoice.totals.taxTotalAmount;
  if (!isCreditNote(invoice) || actual === undefined) return [];
  const expected = toMoney(sum(invoice.taxBreakdown.map((subtotal) => subtotal.taxAmount)));
  if (decimal(actual).round(2).eq(expected)) return [];
  const message = `The VAT total is ${actual}, but the breakdown adds up to ${expected}.`;
  return [violation("TAX_TOTAL_MISMATCH", "totals.taxTotalAmount", message, { expected, actual })];
}

/** The pack looks for a line's breakdown only at the standard rate, and on a credit note only if it has a category. */
export function unlistedLineWarnings({ lines, taxBreakdown }: Invoice): Violation[] {
  const standard = taxBreakdown.filter(({ categoryCode }) => categoryCode === "S");
  const rates = new Set(standard.map(({ rate }) => decimal(rate).toString()));
  return lines.flatMap(({ itemTaxCategoryCode: category, itemTaxRate: rate }, index) => {
    if (category !== undefined && (category !== "S" || rates.has(decimal(rate).toString()))) return [];
    const [field, cause] = category
      ? ["itemTaxRate", `taxBreakdown has no entry for category S at ${rate ?? 0}%`]
      : ["itemTaxCategoryCode", "The line has no tax category"];
    return [
      violation("LINE_NOT_IN_BREAKDOWN", `lines[${index}].${field}`, `${cause}, so this line's VAT is not declared.`),
    ];
  });
}

export function lineVatWarnings({ lines, totals, currencyCode, exchangeRate }: Invoice): Violation[] {
  const rate = currencyCode === "AED" ? "1" : exchangeRate;
  if (rate === undefined || totals.taxIncluded) return [];
  const tolerance = roundingRoom(rate);
  return lines.flatMap((line, index) => {
    if (line.itemTaxCategoryCode !== "S") return [];
    const wrong = aedAmountsOf(line, rate).find(
      ([name, due]) => line[name] && due.minus(line[name]).abs().gt(tolerance),
    );
    if (!wrong) return [];
    const [name, due] = wrong;
    const detail = { expected: toMoney(due), actual: line[name] };
    const message = `${name} is ${detail.actual}, but the line's net amount and VAT rate give AED ${detail.expected}.`;
    return [violation("LINE_VAT_MISMATCH", `lines[${index}].${name}`, message, detail)];
  });
}

/** These are the amounts that the tax authority is told, and the pack only asks that they be there. */
export function aedTotalWarnings({ lines, totals, currencyCode, exchangeRate }: Invoice): Violation[] {
  const rate = currencyCode === "AED" ? "1" : exchangeRate;
  if (rate === undefined) return [];
  if (currencyCode !== "AED" && decimal(rate).lte(0)) {
    const message = `The exchange rate is ${rate}, so the totals in AED cannot be right. Give a rate above zero.`;
    return [violation("AED_TOTAL_MISMATCH", "exchangeRate", message)];
  }
  return (["taxTotalAmount", "taxInclusiveAmount"] as const).flatMap((name) => {
    const actual = totals[`${name}Aed`];
    if (actual === undefined) return [];
    const due = decimal(totals[name]).times(rate);
    // Books may convert line by line, and add up.
    if (due.minus(actual).abs().lte(roundingRoom(rate).times(lines.length))) return [];
    const expected = toMoney(due);
    const message = `${name}Aed is ${actual}, but ${currencyCode} ${totals[name]} is AED ${expected}.`;
    return [violation("AED_TOTAL_MISMATCH", `totals.${name}Aed`, message, { expected, actual })];
  });
}

/** Books round once in the document's currency and once in AED, not always to the nearer side. */
function roundingRoom(exchangeRate: string): Decimal {
  return decimal(exchangeRate).abs().plus("1").times("0.01");
}

function aedAmountsOf(line: Line, exchangeRate: string): ["vatLineAmountAed" | "lineAmountAed", Decimal][] {
  const net = decimal(line.netAmount).times(exchangeRate);
  const vat = percentOf(net, line.itemTaxRate);
  return [
    ["vatLineAmountAed", vat],
    ["lineAmountAed", net.plus(vat)],
  ];
}

export function emirateWarnings({ seller, buyer, delivery }: Invoice): Violation[] {
  return Object.entries({ seller, buyer, delivery }).flatMap(([owner, place]) => {
    const emirate = place?.address?.countrySubdivision;
    if (place?.address?.countryCode !== "AE" || emirate === undefined || emirateCodes.includes(emirate)) return [];
    const message = `${quoted(emirate)} is not an emirate's code. Use one of ${emirateCodes.join(", ")}.`;
    return [violation("EMIRATE_CODE", `${owner}.address.countrySubdivision`, message)];
  });
}

export function exemptionWarnings({ lines }: Invoice): Violation[] {
  return lines.flatMap(({ itemTaxExemptionReasonCode: code }, index) => {
    if (code === undefined || EXEMPTION_CODES.includes(code)) return [];
    const message = `${quoted(code)} is not an exemption's code. Use one of ${EXEMPTION_CODES.join(", ")}.`;
    return [violation("EXEMPTION_CODE", `lines[${index}].itemTaxExemptionReasonCode`, message)];
  });
}

/** A field that is an attribute in UBL cannot be written without the field that is its element. */
export function unsentFieldWarnings(invoice: Invoice): Violation[] {
  const found: Violation[] = [];
  forEachField(invoice, (name, { path }, { fields, values, prefix }) => {
    if (typeof path !== "string" || !/\/@\w+$/.test(path)) return;
    const element = path.slice(0, path.lastIndexOf("/"));
    const bearer = Object.keys(fields).find((other) => fields[other]?.path === element);
    if (bearer === undefined || values[bearer] !== undefined) return;
    found.push(violation("FIELD_NOT_SENT", prefix + name, `${prefix}${name} is not sent without ${prefix}${bearer}.`));
  });
  return found;
}
