import { newestRulePackId } from "@falaj/invoice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { profile } from "../testing/index.ts";
import { INVOICE_FIELDS, LINE_FIELDS } from "./fields.ts";
import { buildNewInvoice, inOwnFields, isSameInvoice, readNewInvoice } from "./index.ts";

const aBody = () => ({
  number: "1E-05",
  buyer: {
    name: "Palm Farms",
    trn: "100000000200003",
    address: { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH" },
  },
  lines: [{ name: "Valve", quantity: "1.250", unitPrice: "50", taxCategory: "S", hsCode: "8481.00" }],
});

const build = (given) =>
  buildNewInvoice(given, { profile, partners: [], products: [] }, "2026-11-16", newestRulePackId);

test("what a spreadsheet might have damaged is taken as it stands", () => {
  expect(build(readNewInvoice(aBody()).value).invoice).toMatchObject({
    id: "1E-05",
    lines: [{ quantity: "1.25", itemHsCode: "8481.00", netAmount: "62.50" }],
  });
});

const fields = [...Object.keys(INVOICE_FIELDS), ...Object.keys(LINE_FIELDS).map((name) => `lines[0].${name}`)];
const values = [
  ...["0", "-1", "1", "0.001", "65.63", "100%", "-5%", "9".repeat(18), "2026-11-01", "2999-12-31", "0001-01-01"],
  ...["USD", "KWD", "E", "N", "Z", "tax-credit-note", "00000001", "9900000099", "Oman", "\u200b", "٣", true, null, 1],
];

function withChanges(changes) {
  const body = aBody();
  for (const [field, value] of changes) {
    const steps = field.replace("[0]", ".0").split(".");
    const last = steps.pop();
    steps.reduce((group, step) => (group[step] ??= {}), body)[last] = value;
  }
  return body;
}

test("any body is refused under its own fields, or built and then known again", () => {
  const seen = { refused: 0, built: 0 };
  const changes = fc.array(fc.tuple(fc.constantFrom(...fields), fc.constantFrom(...values)), { maxLength: 3 });
  const property = fc.property(changes, (changed) => {
    const read = readNewInvoice(withChanges(changed));
    const { invoice, violations } = read.kind === "valid" ? build(read.value) : read;
    const own = read.kind === "valid" ? inOwnFields(violations, read.value.entry) : violations;
    for (const { path } of own) expect([...fields, "lines"]).toContain(path);
    expect(invoice ? isSameInvoice(read.value, invoice, newestRulePackId) : own.length > 0).toBe(true);
    seen[invoice ? "built" : "refused"]++;
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FALAJ_PROPERTY_RUNS ?? 1000) });
  expect(Math.min(seen.refused, seen.built)).toBeGreaterThan(200);
});
