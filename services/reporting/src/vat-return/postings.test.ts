import { aSummary } from "@falaj/contracts/testing";
import { anInvoice } from "@falaj/invoice/testing";
import { expect, test } from "vitest";
import { bookLinesOf } from "./lines.ts";
import { categoriesOf } from "./postings.ts";

const boxesOf = (changes) => categoriesOf(aSummary(changes)).flatMap(({ boxes }) => boxes);
const inEmirates = (seller, buyer) => ({ header: { seller: { emirate: seller }, buyer: { emirate: buyer } } });
const sameTrn = { seller: { trn: "1", emirate: "DXB" }, buyer: { trn: "1" } };

test.each([
  ["a padded code", inEmirates(" DXB ", "AUH"), ["1b"]],
  ["an emirate's name", inEmirates("الشارقة", "AUH"), ["1c"]],
  ["a seller abroad", inEmirates("Bavaria", "AJM"), ["1d", "EMIRATE_UNKNOWN"]],
  ["no emirate at all", inEmirates(undefined, undefined), ["1b", "EMIRATE_UNKNOWN"]],
  ["one TRN on both sides", { header: sameTrn }, ["VAT_GROUP"]],
  ["a deemed supply to the seller itself", { header: sameTrn, routeClass: "deemed-supply" }, ["1b"]],
  [
    "the margin scheme",
    { header: { taxBreakdown: [{ categoryCode: "N", taxableAmount: "9" }] } },
    ["1b", "MARGIN_SCHEME"],
  ],
  ["a self-billed invoice that we issued", { header: { selfBilled: true } }, ["9"]],
  [
    "a supplier abroad",
    { header: { selfBilled: true, seller: { trn: "DE123456789" } } },
    ["9", "SUPPLIER_WITHOUT_TRN"],
  ],
  ["a disputed sale", { marks: { review: "disputed", verdict: "disputed", flags: [] } }, ["1b"]],
])("%s has its boxes", (_, changes, boxes) => {
  expect(boxesOf(changes)).toEqual(boxes);
});

test("a credit note whose lines are not its totals gets a row for the difference", () => {
  const categories = [{ category: "S", taxable: "-300.00", vat: "-15.00", boxes: ["9"] }];
  expect(bookLinesOf(anInvoice({ documentKind: "tax-credit-note" }), categories)).toMatchObject([
    { kind: "line", amount: "-200.00", vat: "0.00" },
    { kind: "difference", amount: "-100.00", vat: "-15.00", boxes: ["9"] },
  ]);
});
