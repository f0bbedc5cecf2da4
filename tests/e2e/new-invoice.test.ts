import { randomUUID } from "node:crypto";
import { csvOf, profile } from "@falaj/csv/testing";
import { addDays, dayInUae } from "@falaj/invoice";
import { describe, expect, test } from "vitest";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();

const address = { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH" };
const buyer = { name: "Palm Farms", trn: "100000000200003", address };
const line = { name: "Drip valve", quantity: "4", unitPrice: "50.00", taxCategory: "S" };
const abroad = {
  name: "Muster GmbH",
  tin: "9900000099",
  address: { addressLine1: "Hafenweg 1", city: "Hamburg", countrySubdivision: "Hamburg", countryCode: "DE" },
};

const aBody = (more = {}) => ({ number: `N-${randomUUID()}`, buyer, lines: [line], ...more });

async function aTenant() {
  const tenant = await falaj.newTenant();
  const own = { ...profile, trn: tenant.trn, tin: undefined, paymentTermsDays: 30, paymentMeansTypeCode: "10" };
  expect((await tenant.erp.put("/profile", own)).status).toBe(200);
  const upload = async (rows, query = "") =>
    (await tenant.erp.post(`/ingest/file${query}`, csvOf(rows), { "content-type": "text/csv" })).body.items;
  return { ...tenant, own, upload, issue: (body) => tenant.erp.post("/invoices", body) };
}

const rowOf = ({ number, issueDate }) => ({
  invoice_id: number,
  issue_date: issueDate,
  buyer_name: buyer.name,
  buyer_trn: buyer.trn,
  buyer_address: address.addressLine1,
  buyer_city: address.city,
  buyer_emirate: "Abu Dhabi",
  item_name: line.name,
  quantity: "4",
  unit_price: "50",
  tax_category: "S",
});

const { erp, issue, upload, own, participantId } = await aTenant();
const issueDate = addDays(dayInUae(), -1);

test("a number, a buyer and lines make a whole invoice, which is delivered and reported", async () => {
  const before = dayInUae();
  const sent = aBody({ note: null, orderReference: "" });
  const { status, body } = await issue(sent);
  expect(status).toBe(201);
  expect(body).toMatchObject({ integrationId: sent.number, created: true, warnings: [] });
  expect(body.invoice).toMatchObject({
    seller: { name: own.name, endpoint: { value: participantId.slice(5) } },
    buyer: { name: "Palm Farms", endpoint: { value: "1000000002" } },
    paymentDueDate: addDays(body.invoice.issueDate, 30),
    totals: { taxExclusiveAmount: "200.00", taxTotalAmount: "10.00", taxInclusiveAmount: "210.00" },
  });
  expect([before, dayInUae()]).toContain(body.invoice.issueDate);
  expect((await erp.get(documentPath(sent.number, "/invoice"))).body).toEqual(body.invoice);
  expect((await erp.settled(sent.number)).legs.map(({ state }) => state).sort()).toEqual(["DELIVERED", "REPORTED"]);
});

test("a credit note names its invoice", async () => {
  const { number } = aBody();
  await issue(aBody({ number }));
  const note = { documentKind: "tax-credit-note", precedingInvoiceNumber: number, creditNoteReasonCode: "DL8.61.1.D" };
  expect((await issue(aBody({ ...note, lines: [{ ...line, quantity: "1" }] }))).status).toBe(201);
  expect((await erp.get(documentPath(number))).body.credits).toMatchObject({ credited: "52.50", remaining: "157.50" });
});

describe("a retry", () => {
  test("is a duplicate, also of calls that race", async () => {
    const sent = aBody();
    const answers = await Promise.all([1, 2, 3, 4].map(() => issue(sent)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect(new Set(answers.map(({ body }) => JSON.stringify(body.invoice))).size).toBe(1);
  });

  test("keeps the first call's date on a later day", async () => {
    const undated = aBody();
    // What an undated call stores is what one with that day's date stores, so yesterday's can be made today.
    const { invoice } = (await erp.post("/validate/new-invoice", undated)).body;
    const dated = await erp.post("/validate/new-invoice", { ...undated, issueDate: invoice.issueDate });
    expect(dated.body.invoice).toEqual(invoice);

    const first = await issue({ ...undated, issueDate });
    expect(await issue(undated)).toMatchObject({ status: 200, body: { created: false, invoice: first.body.invoice } });
  });

  test("is a duplicate after the profile, the partner and the product were edited, or removed", async () => {
    const { erp, issue, own } = await aTenant();
    const product = { code: "V", name: "Drip valve", unitPrice: "50", taxCategory: "S" };
    const partnerPath = `/partners/${(await erp.post("/partners", { ...buyer, code: "PALM" })).body.id}`;
    const productPath = `/products/${(await erp.post("/products", product)).body.id}`;
    const sent = aBody({ buyer: { code: "PALM" }, lines: [{ code: "V", quantity: "2" }] });
    const { invoice } = (await issue(sent)).body;
    expect(invoice).toMatchObject({ buyer: { name: "Palm Farms" }, totals: { taxInclusiveAmount: "105.00" } });

    await erp.put("/profile", { ...own, name: "Renamed LLC", paymentTermsDays: 60 });
    await erp.put(partnerPath, { ...buyer, code: "PALM", name: "Palm Holdings" });
    await erp.put(productPath, { ...product, unitPrice: "70" });
    expect(await issue(sent)).toMatchObject({ status: 200, body: { invoice } });
    expect((await issue({ ...sent, expectedTotal: "147.00" })).status).toBe(409);
    expect((await issue({ ...sent, number: "NEXT" })).body.invoice.totals.taxInclusiveAmount).toBe("147.00");

    await Promise.all([erp.delete(partnerPath), erp.delete(productPath)]);
    expect(await issue(sent)).toMatchObject({ status: 200, body: { invoice } });
    expect((await erp.post("/validate/new-invoice", sent)).body).toMatchObject({ isIssued: true, invoice });
  });

  test.each([
    ["another quantity", { lines: [{ ...line, quantity: "5" }] }],
    ["another date", { issueDate: addDays(issueDate, -1) }],
    ["content that would be refused", { buyer: { code: "NOBODY" } }],
  ])("with %s is a conflict that names the first", async (_, change) => {
    const sent = aBody({ issueDate });
    await issue(sent);
    for (const path of ["/invoices", "/validate/new-invoice"]) {
      const { status, body } = await erp.post(path, { ...sent, ...change });
      expect([status, body.integrationId]).toEqual([409, sent.number]);
      expect(body.message).toContain(`${sent.number} of ${issueDate}, to Palm Farms for 210.00 AED`);
    }
  });
});

describe("the same invoice by another way", () => {
  test("is a duplicate, whether the file comes first or second", async () => {
    const [one, other] = [aBody({ issueDate }), aBody({ issueDate })];
    await issue(one);
    expect((await upload([rowOf(one), rowOf(other)])).map(({ kind }) => kind)).toEqual(["duplicate", "created"]);
    expect((await issue({ ...other, issueDate: undefined })).status).toBe(200);
  });

  test("is a duplicate if it came to /ingest with a UUID of its own, as from the console", async () => {
    const sent = aBody();
    const invoice = { ...(await erp.post("/validate/new-invoice", sent)).body.invoice, uuid: randomUUID() };
    expect((await erp.ingest({ sbdh: { sender: participantId, receiver: "0235:1000000002" }, invoice })).status).toBe(
      201,
    );
    expect(await issue(sent)).toMatchObject({ status: 200, body: { invoice } });
  });

  test("is a conflict if a file issued it under a mapping's prefix", async () => {
    const { erp, issue, upload } = await aTenant();
    const columns = Object.fromEntries(Object.keys(rowOf({})).map((name) => [name, name]));
    await erp.put("/csv-mappings/books", { columns, idPrefix: "DXB-" });
    await upload([rowOf({ number: "17", issueDate }), rowOf({ number: "18", issueDate })], "?mapping=books");
    expect(await issue(aBody({ number: "17" }))).toMatchObject({ status: 409, body: { integrationId: "DXB-17" } });
    expect((await issue(aBody({ number: "18", lines: [{ ...line, quantity: "1" }] }))).status).toBe(201);
    const note = { documentKind: "tax-credit-note", creditNoteReasonCode: "DL8.61.1.D" };
    expect((await issue(aBody({ ...note, number: "17", precedingInvoiceNumber: "DXB-17" }))).status).toBe(201);
  });
});

const withLine = (change) => ({ lines: [line, { ...line, ...change }] });

test.each([
  ["no number", { number: " " }, "MANDATORY_FIELD", "number"],
  ["no lines", { lines: [] }, "FIELD_FORMAT", "lines"],
  ["an empty line", { lines: [null, line] }, "MANDATORY_FIELD", "lines[0]"],
  ["a field of the whole invoice", { seller: { name: "Me" } }, "UNKNOWN_FIELD", "seller"],
  ["a float", withLine({ unitPrice: 19.99 }), "FIELD_FORMAT", "lines[1].unitPrice"],
  ["a thousands separator", withLine({ unitPrice: "1,250" }), "FIELD_FORMAT", "lines[1].unitPrice"],
  ["a control character", withLine({ name: "a\u0007" }), "FIELD_FORMAT", "lines[1].name"],
  ["a date that stands for none", { issueDate: "1970-01-01" }, "FIELD_FORMAT", "issueDate"],
  ["no tax category", withLine({ taxCategory: undefined }), "MANDATORY_FIELD", "lines[1].taxCategory"],
  ["no price", withLine({ unitPrice: undefined }), "MANDATORY_FIELD", "lines[1].unitPrice"],
  ["a negative price", withLine({ unitPrice: "-1" }), "FIELD_FORMAT", "lines[1].unitPrice"],
  ["a unit in doubt", withLine({ unit: "oz" }), "FIELD_FORMAT", "lines[1].unit"],
  ["no unit", withLine({ unit: "handfuls" }), "ibr-cl-23", "lines[1].unit"],
  ["an exemption without its reason", withLine({ taxCategory: "E" }), "ibr-167-ae", "lines[1].exemptionCode"],
  ["an unknown product", { lines: [{ code: "X", quantity: "1" }] }, "FIELD_FORMAT", "lines[0].code"],
  ["an unknown partner", { buyer: { code: "X" } }, "FIELD_FORMAT", "buyer.code"],
  ["a buyer without a TRN", { buyer: { ...buyer, trn: undefined } }, "MANDATORY_FIELD", "buyer.trn"],
  ["a TRN of another TIN", { buyer: { ...buyer, tin: "1000000007" } }, "TRN_TIN_MISMATCH", "buyer.trn"],
  ["a currency without its rate", { currency: "USD" }, "MANDATORY_FIELD", "exchangeRate"],
  ["a rate without its currency", { exchangeRate: "3.6725" }, "MANDATORY_FIELD", "currency"],
  ["a zero rate abroad", { buyer: abroad, ...withLine({ taxCategory: "Z" }) }, "MANDATORY_FIELD", "transactionType"],
  [
    "a discount over two categories",
    { discount: "5%", ...withLine({ taxCategory: "Z" }) },
    "MANDATORY_FIELD",
    "chargesTaxCategory",
  ],
  ["a credit note without its reason", { documentKind: "tax-credit-note" }, "ibr-158-ae", "creditNoteReasonCode"],
  ["another total in the books", { expectedTotal: "200.00" }, "CSV_TOTAL_MISMATCH", "expectedTotal"],
])("%s is refused under the caller's own field, by the dry run too", async (_, change, rule, path) => {
  const sent = aBody(change);
  const { status, body } = await issue(sent);
  expect(status).toBe(422);
  expect(body.violations).toContainEqual(expect.objectContaining({ rule, path }));
  expect(JSON.stringify(body.violations.map(({ message }) => message))).not.toMatch(/[a-z]_[a-z]|\b(cell|rows?)\b/i);
  expect((await erp.post("/validate/new-invoice", sent)).body).toEqual(body);
});

test("a saved price is not taken for another currency, or for one with VAT", async () => {
  await erp.post("/products", { code: "PUMP", name: "Pump", unitPrice: "900", taxCategory: "S" });
  for (const change of [{ currency: "USD", exchangeRate: "3.6725" }, { pricesIncludeTax: true }]) {
    const { body } = await issue(aBody({ ...change, lines: [{ code: "PUMP", quantity: "1" }] }));
    expect(body.violations).toMatchObject([{ path: "lines[0].unitPrice" }]);
  }
});

test("what the profile lacks is laid at the profile", async () => {
  const { erp, trn } = await falaj.newTenant();
  const issue = async () => (await erp.post("/invoices", aBody())).body.violations;
  expect(await issue()).toMatchObject([{ rule: "SELLER_PROFILE_MISSING", path: "profile" }]);
  await erp.put("/profile", { name: "Noor LLC", trn, address: { ...address, city: undefined } });
  expect((await issue()).map(({ path }) => path)).toEqual(expect.arrayContaining(["profile.address.city", "dueDate"]));
});

test("a dry run stores nothing", async () => {
  const sent = aBody({ issueDate, dueDate: addDays(issueDate, -1) });
  const { body } = await erp.post("/validate/new-invoice", sent);
  expect(body).toMatchObject({ isIssued: false, warnings: [{ rule: "DUE_BEFORE_ISSUE", path: "dueDate" }] });
  expect((await erp.get(documentPath(sent.number))).status).toBe(404);
  const { invoice, warnings } = body;
  expect(await issue(sent)).toMatchObject({ status: 201, body: { invoice, warnings } });
  expect(await issue(sent)).toMatchObject({ status: 200, body: { invoice, warnings } });
});

test("the tenant's preferences hold, and undo no admission", async () => {
  const { admin, issue } = await aTenant();
  await admin.patch("/preferences", { unregisteredBuyers: "report-only", refuseWarnings: ["DUE_BEFORE_ISSUE"] });
  const late = await issue(aBody({ dueDate: addDays(issueDate, -1) }));
  expect(late.body.violations).toMatchObject([{ rule: "DUE_BEFORE_ISSUE", path: "dueDate" }]);

  const sent = aBody({ buyer: { ...buyer, trn: "100970000100003" } });
  const { invoice, warnings } = (await issue(sent)).body;
  expect(warnings).toMatchObject([{ rule: "BUYER_READDRESSED", path: "buyer.trn" }]);
  expect(invoice.buyer.endpoint.value).toBe("9900000098");
  await admin.patch("/preferences", { unregisteredBuyers: "as-addressed" });
  expect(await issue(sent)).toMatchObject({ status: 200, body: { invoice } });
});

test("a saved price is not taken for another unit", async () => {
  await erp.post("/products", { code: "DATES", name: "Dates", unit: "KGM", unitPrice: "30", taxCategory: "S" });
  const sell = (more) => issue(aBody({ lines: [{ code: "DATES", quantity: "2", ...more }] }));
  expect((await sell({ unit: "tonne" })).body.violations).toMatchObject([
    { path: "lines[0].unitPrice", message: expect.stringContaining("KGM") },
  ]);
  expect((await sell({ unit: "kg" })).body.invoice.totals.taxExclusiveAmount).toBe("60.00");
  expect((await sell({ unit: "tonne", unitPrice: "25000" })).status).toBe(201);
});
