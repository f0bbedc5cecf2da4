/** Mistakes that the rule pack lets through. */
import { quoted } from "../checks/value-form.ts";
import { type Decimal, decimal, decimalPlaces, percentOf, smallestAmount, sum, toMoney } from "../decimal.ts";
import { isCreditNote } from "../document-type.ts";
import type { Invoice, Line } from "../model/invoice.ts";
import { forEachField } from "../model/walk.ts";
import { emirateCodes } from "../participants.ts";
import { currencyDecimals, packFacts, type RulePackId } from "../rule-packs.ts";
import { type Violation, violation } from "../violation.ts";

const EXEMPTION_CODES = ["DL8.46.1", "DL8.46.2", "DL8.46.3", "DL8.46.4"];

/** Every pack checks this sum on an invoice. None does where there is no breakdown. */
export function taxTotalWarnings(invoice: Invoice, rulePackId: RulePackId): Violation[] {
  const actual = invoice.totals.taxTotalAmount;
  if (!isCreditNote(invoice) || actual === undefined) return [];
  if (invoice.taxBreakdown.length > 0 && packFacts(rulePackId).refuses.includes("credit note's VAT total")) return [];
  const decimals = currencyDecimals(invoice.currencyCode, rulePackId);
  const expected = toMoney(sum(invoice.taxBreakdown.map((subtotal) => subtotal.taxAmount)), decimals);
  if (decimal(actual).round(decimals).eq(expected)) return [];
  const message = `The VAT total is ${actual}, but the breakdown adds up to ${expected}.`;
  return [violation("TAX_TOTAL_MISMATCH", "totals.taxTotalAmount", message, { expected, actual })];
}

/** A pack looks for a line's breakdown only at the standard rate, and only if the line has a category. */
export function unlistedLineWarnings({ lines, taxBreakdown }: Invoice, rulePackId: RulePackId): Violation[] {
  const needsCategory = packFacts(rulePackId).refuses.includes("line without category");
  const standard = taxBreakdown.filter(({ categoryCode }) => categoryCode === "S");
  const rates = new Set(standard.map(({ rate }) => decimal(rate).toString()));
  return lines.flatMap(({ itemTaxCategoryCode: category, itemTaxRate: rate }, index) => {
    if (category === undefined ? needsCategory : category !== "S" || rates.has(decimal(rate).toString())) return [];
    const [field, cause] = category
      ? ["itemTaxRate", `taxBreakdown has no entry for category S at ${rate ?? 0}%`]
      : ["itemTaxCategoryCode", "The line has no tax category"];
    return [
      violation("LINE_NOT_IN_BREAKDOWN", `lines[${index}].${field}`, `${cause}, so this line's VAT is not declared.`),
    ];
  });
}

export function lineVatWarnings(invoice: Invoice, rulePackId: RulePackId): Violation[] {
  const { lines, totals, currencyCode, exchangeRate } = invoice;
  const rate = currencyCode === "AED" ? "1" : exchangeRate;
  if (rate === undefined || totals.taxIncluded) return [];
  const tolerance = roundingRoom(invoice, rate, rulePackId);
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
export function aedTotalWarnings(invoice: Invoice, rulePackId: RulePackId): Violation[] {
  const { lines, totals, currencyCode, exchangeRate } = invoice;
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
    if (
      due
        .minus(actual)
        .abs()
        .lte(roundingRoom(invoice, rate, rulePackId).times(lines.length))
    )
      return [];
    const expected = toMoney(due);
    const message = `${name}Aed is ${actual}, but ${currencyCode} ${totals[name]} is AED ${expected}.`;
    return [violation("AED_TOTAL_MISMATCH", `totals.${name}Aed`, message, { expected, actual })];
  });
}

/** Books round once in the document's currency and once in AED, not always to the nearer side. */
function roundingRoom({ currencyCode, totals }: Invoice, exchangeRate: string, rulePackId: RulePackId): Decimal {
  // Some keep a three-decimal currency to two.
  const written = Math.max(2, decimalPlaces(totals.taxInclusiveAmount ?? ""));
  const decimals = Math.min(written, currencyDecimals(currencyCode, rulePackId));
  return decimal(exchangeRate).abs().times(smallestAmount(decimals)).plus("0.01");
}

function aedAmountsOf(line: Line, exchangeRate: string): ["vatLineAmountAed" | "lineAmountAed", Decimal][] {
  const net = decimal(line.netAmount).times(exchangeRate);
  const vat = percentOf(net, line.itemTaxRate);
  return [
    ["vatLineAmountAed", vat],
    ["lineAmountAed", net.plus(vat)],
  ];
}

export function emirateWarnings({ seller, buyer, delivery }: Invoice, rulePackId: RulePackId): Violation[] {
  if (packFacts(rulePackId).refuses.includes("emirate name")) return [];
  return Object.entries({ seller, buyer, delivery }).flatMap(([owner, place]) => {
    const emirate = place?.address?.countrySubdivision;
    if (place?.address?.countryCode !== "AE" || emirate === undefined || emirateCodes.includes(emirate)) return [];
    const message = `${quoted(emirate)} is not an emirate's code. Use one of ${emirateCodes.join(", ")}.`;
    return [violation("EMIRATE_CODE", `${owner}.address.countrySubdivision`, message)];
  });
}

export function exemptionWarnings({ lines, allowances = [], charges = [] }: Invoice): Violation[] {
  const check = (code: string | undefined, list: string, index: number, field: string): Violation[] => {
    if (code === undefined || EXEMPTION_CODES.includes(code)) return [];
    const message = `${quoted(code)} is not an exemption's code. Use one of ${EXEMPTION_CODES.join(", ")}.`;
    return [violation("EXEMPTION_CODE", `${list}[${index}].${field}`, message)];
  };
  return [
    ...lines.flatMap((line, index) =>
      check(line.itemTaxExemptionReasonCode, "lines", index, "itemTaxExemptionReasonCode"),
    ),
    ...Object.entries({ allowances, charges }).flatMap(([side, items]) =>
      items.flatMap((item, index) => check(item.exemptionReasonCode, side, index, "exemptionReasonCode")),
    ),
  ];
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
