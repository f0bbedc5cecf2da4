import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const OLDER = "?rulePack=pint-ae-1.0.4";
const { erp, trn } = await (await sharedFalaj()).newTenant();
const address = { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH", countryCode: "AE" };
const licence = { legalRegistrationId: "CN-1", legalRegistrationIdType: "TL", legalRegistrationAuthority: "ADRA" };
const buyer = { name: "Palm Farms", trn: "100000000200003", address };
const profile = { name: "Oasis", trn, address, ...licence, paymentTermsDays: 30, paymentMeansTypeCode: "10" };
await erp.put("/profile", profile);

/** Only the newer pack keeps a dinar's third decimal. */
const inDinars = (number) => ({
  number,
  buyer,
  currency: "KWD",
  exchangeRate: "11.95",
  lines: [{ name: "Valve", quantity: "2", unitPrice: "1.251", taxCategory: "S" }],
});
const netAmountOf = ({ body }) => body.invoice?.lines[0].netAmount ?? body;

test("a credit note is drafted for the pack that is chosen", async () => {
  expect((await erp.post("/invoices", inDinars("KWD-1"))).status).toBe(201);
  const request = { integrationId: "KWD-1", reason: "DL8.61.1.D", lines: [{ id: "1", quantity: "1" }] };
  expect(netAmountOf(await erp.post("/calculate/credit-note", request))).toBe("1.251");
  expect(netAmountOf(await erp.post(`/calculate/credit-note${OLDER}`, request))).toBe("1.25");
});

test.each([
  ["/validate/profile", profile],
  ["/validate/partner", buyer],
])("%s tries under the pack that is chosen, and refuses one that is unknown", async (path, party) => {
  expect((await erp.post(path + OLDER, party)).body).toEqual({ warnings: [] });
  expect((await erp.post(`${path}?rulePack=1.0.4`, party)).status).toBe(400);
});

test("a short invoice is built and judged by the pack that is chosen", async () => {
  const invoice = inDinars("KWD-2");
  expect(netAmountOf(await erp.post("/validate/new-invoice", invoice))).toBe("2.502");
  expect(netAmountOf(await erp.post(`/validate/new-invoice${OLDER}`, invoice))).toBe("2.50");
});

test("a short invoice to a predefined address must say who its buyer is", async () => {
  const invoice = { ...inDinars("KWD-3"), buyer: { name: "Walk-in", tin: "9900000098", address } };
  expect((await erp.post("/validate/new-invoice", invoice)).body.violations).toMatchObject([
    { rule: "BUYER_IDENTIFIER_REQUIRED", path: "buyer.identifier" },
  ]);
});
