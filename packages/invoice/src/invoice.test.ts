import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentHash, decimal, envelopeSchema, isReportOnly, routeClassOf, stableJson, toMoney } from "./index.ts";
import { anEnvelope, anInvoice } from "./testing/index.ts";

test.each([
  [{}, "normal"],
  [{ transactionTypeCode: "10111110" }, "normal"],
  [{ transactionTypeCode: "00000001" }, "export"],
  [{ transactionTypeCode: "01000001" }, "deemed-supply"],
  [{ transactionTypeCode: "00000001", billingMode: "self-billing" }, "self-billed"],
])("%j is routed as %s", (overrides, routeClass) => {
  expect(routeClassOf(anInvoice(overrides))).toBe(routeClass);
});

test("the buyer's address alone makes a document report-only", () => {
  const addresses = ["9900000096", "9900000097", "9900000098", "9900000099"];
  expect(addresses.map((value) => isReportOnly(anInvoice({ buyer: { endpoint: { value } } })))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("the content hash ignores the order of keys, and nothing else", () => {
  const hash = contentHash({ a: "1", b: [{ c: null, d: "2" }, "3"] });
  expect(contentHash({ b: [{ d: "2", c: null }, "3"], a: "1" })).toBe(hash);
  expect(contentHash({ a: "1", b: ["3", { c: null, d: "2" }] })).not.toBe(hash);
  expect(contentHash({ a: "1", b: [{ d: "2" }, "3"] })).not.toBe(hash);
  expect(contentHash({ a: "1.0", b: [{ c: null, d: "2" }, "3"] })).not.toBe(hash);
});

test("stable JSON loses nothing", () => {
  const keepsAll = fc.property(fc.json(), (json) => {
    expect(JSON.parse(stableJson(JSON.parse(json)))).toEqual(JSON.parse(json));
  });
  fc.assert(keepsAll, { seed: 20261116 });
});

test("money is rounded half away from zero, and zero has no sign", () => {
  expect(["1.005", "-1.005", "-0.004", "7"].map((text) => toMoney(decimal(text)))).toEqual([
    "1.01",
    "-1.01",
    "0.00",
    "7.00",
  ]);
});

test("the published schema takes a valid envelope with its nulls, and refuses a misspelt field", () => {
  const fits = new Ajv({ validateFormats: false }).compile(envelopeSchema);
  expect(fits(anEnvelope({ note: null, billingMode: null }))).toBe(true);
  expect(fits(anEnvelope({ notes: "Thank you" }))).toBe(false);
});
