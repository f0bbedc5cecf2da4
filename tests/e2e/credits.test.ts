import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { envelopeOf } from "@falaj/invoice";
import { aCreditNote, withLines } from "@falaj/invoice/testing";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [lenient, strict, customer] = await Promise.all([falaj.newTenant(), falaj.newTenant(), falaj.newTenant()]);
await strict.admin.patch("/preferences", { refuseWarnings: ["CREDIT_EXCEEDS_INVOICE", "DUE_BEFORE_ISSUE"] });

const rulesOf = (findings) => findings.map(({ rule }) => rule);
const sell = async (tenant, overrides) => (await tenant.erp.ingest(tenant.anEnvelope(overrides))).body.integrationId;
const aNote = (tenant, id, overrides) =>
  envelopeOf(aCreditNote({ seller: tenant.party, precedingInvoices: [{ id }], ...overrides }));
const creditsOf = async ({ erp }, id) => (await erp.get(documentPath(id))).body.credits;
const draft = ({ erp }, integrationId, lines) =>
  erp.post("/calculate/credit-note", { integrationId, reason: "DL8.61.1.D", lines });
const credit = async (tenant, id, lines) =>
  tenant.erp.ingest(
    envelopeOf({ ...(await draft(tenant, id, lines)).body.invoice, id: `CN-${randomUUID()}`, uuid: randomUUID() }),
  );

test("an invoice knows what its drafted notes have credited, for its seller and its buyer", async () => {
  const id = await sell(lenient, { buyer: customer.party });
  expect(await creditsOf(lenient, id)).toEqual({ items: [], credited: "0.00", remaining: "210.00" });
  const { integrationId } = (await credit(lenient, id, [{ id: "1", quantity: "1" }])).body;
  const one = { items: [{ invoiceId: integrationId, amount: "52.50" }], credited: "52.50", remaining: "157.50" };
  expect(await creditsOf(lenient, id)).toMatchObject(one);
  const received = await until(
    () => customer.erp.get("/documents"),
    ({ body }) => body.total === 2,
  );
  expect(
    await creditsOf(customer, received.body.items.find(({ invoiceId }) => invoiceId === id).integrationId),
  ).toMatchObject(one);

  await credit(lenient, id);
  expect((await lenient.erp.get(documentPath(id))).body).toMatchObject({
    credits: { remaining: "0.00" },
    invalidatedBy: [],
  });
  expect(rulesOf((await draft(lenient, id)).body.violations)).toEqual(["CREDIT_EXCEEDS_INVOICE"]);
  expect([(await draft(strict, id)).status, (await draft(lenient, integrationId)).status]).toEqual([404, 422]);
});

test.each([
  ["fits", {}, [], "0.00"],
  ["is for more", withLines(2), ["CREDIT_EXCEEDS_INVOICE"], "-210.00"],
  ["names another number", { precedingInvoices: [{ id: "NOWHERE" }] }, ["CREDIT_INVOICE_UNKNOWN"], "210.00"],
  ["goes to another buyer", { buyer: customer.party }, ["CREDIT_INVOICE_MISMATCH"], "210.00"],
  [
    "is older than it",
    { issueDate: "2026-11-15", adjustment: { eventDate: "2026-11-15" } },
    ["CREDIT_INVOICE_MISMATCH"],
    "0.00",
  ],
  ["has its TRN at a predefined address", { buyer: { endpoint: { value: "9900000098" } } }, [], "0.00"],
  [
    "has another TRN there",
    { buyer: { endpoint: { value: "9900000098" }, taxRegistrationId: customer.trn } },
    ["CREDIT_INVOICE_MISMATCH"],
    "210.00",
  ],
])(
  "a note that %s draws the same warnings in a dry run, at admission and on a replay",
  async (_, overrides, rules, remaining) => {
    const id = await sell(lenient);
    const note = aNote(lenient, id, overrides);
    const answers = [
      await lenient.erp.post("/validate/invoice", note.invoice),
      await lenient.erp.ingest(note),
      await lenient.erp.ingest(note),
    ];
    expect(answers.map(({ status, body }) => [status, rulesOf(body.warnings)])).toEqual(
      [200, 201, 200].map((status) => [status, rules]),
    );
    expect((await creditsOf(lenient, id)).remaining).toBe(remaining);
  },
);

test("a note that names its invoice twice counts once", async () => {
  const id = await sell(lenient);
  await lenient.erp.ingest(aNote(lenient, id, { precedingInvoices: [{ id }, { id, issueDate: "2026-11-16" }] }));
  expect((await creditsOf(lenient, id)).remaining).toBe("0.00");
});

describe("of notes that race", () => {
  const race = async (tenant) => {
    const id = await sell(tenant, withLines(3));
    const answers = await Promise.all(Array.from({ length: 12 }, () => tenant.erp.ingest(aNote(tenant, id))));
    return { answers, credits: await creditsOf(tenant, id) };
  };

  test("each that does not fit is warned of", async () => {
    const { answers, credits } = await race(lenient);
    expect(answers.filter(({ body }) => body.warnings.length === 0)).toHaveLength(3);
    expect(credits.remaining).toBe("-1890.00");
  });

  test("only those that fit pass, if the tenant asks", async () => {
    const { answers, credits } = await race(strict);
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(3).fill(201), ...Array(9).fill(422)]);
    expect(credits.remaining).toBe("0.00");
  });
});

test("a refused warning is foretold, refused on every way in, and undoes no admission", async () => {
  const tenant = await falaj.newTenant();
  const { erp, admin, anEnvelope } = tenant;
  const [earlier, later] = [1, 2].map(() => anEnvelope({ paymentDueDate: "2026-11-01" }));
  await erp.ingest(earlier);
  await admin.patch("/preferences", { refuseWarnings: ["DUE_BEFORE_ISSUE"] });
  const violations = [expect.objectContaining({ rule: "DUE_BEFORE_ISSUE" })];
  const { body: tried } = await erp.post("/validate/invoice", later.invoice);
  expect(tried).toMatchObject({ report: { valid: true }, submission: { kind: "invalid", violations } });
  expect(await erp.ingest(later)).toMatchObject({ status: 422, body: { violations } });
  expect((await erp.post("/ingest/file", tried.ubl, { "content-type": "application/xml" })).body.items).toMatchObject([
    { kind: "invalid", violations },
  ]);
  const { statusUrl } = (await erp.post("/ingest/async", later)).body;
  await expect
    .poll(async () => (await erp.get(statusUrl)).body)
    .toMatchObject({ status: "invalid", result: { violations } });
  expect((await erp.post("/validate/invoice", earlier.invoice)).body.submission.kind).toBe("duplicate");
  expect((await erp.ingest(earlier)).status).toBe(200);
});

test("a file's dry run foretells what its own invoice and notes will do to each other", async () => {
  await strict.erp.put("/profile", { ...profile, trn: strict.trn, tin: undefined });
  const note = {
    document_kind: "tax-credit-note",
    credit_note_reason: "DL8.61.1.D",
    preceding_invoice_id: "S-1",
    adjustment_event_date: "2026-11-16",
    due_date: "",
  };
  const file = csvOf([
    aRow(),
    ...["3", "2", "1"].map((quantity) => aRow({ ...note, invoice_id: `C-${quantity}`, quantity })),
  ]);
  const post = async (path) => (await strict.erp.post(path, file, { "content-type": "text/csv" })).body.items;
  const kinds = ["created", "created", "invalid", "created"];
  const tried = await post("/validate/file");
  expect(tried.map(({ valid, submission }) => valid && submission.kind)).toEqual(kinds);
  expect(tried[2].submission.violations).toMatchObject([{ rule: "CREDIT_EXCEEDS_INVOICE", detail: { row: 4 } }]);
  expect((await post("/ingest/file")).map(({ kind }) => kind)).toEqual(kinds);
});

test("an undelivered invoice says why, and needs no action once its parts are all credited", async () => {
  const tenant = await falaj.newTenant();
  const { erp, admin } = tenant;
  const id = await sell(tenant, { buyer: { endpoint: { value: "1009700001" }, taxRegistrationId: "100970000100003" } });
  const failure = { reasonCode: "not-on-network", reason: expect.stringContaining("0235:1009700001") };
  const failed = async () => (await erp.get("/reports/attention")).body.failed;
  expect((await erp.settled(id)).failures).toEqual([{ leg: "TRANSPORT", ...failure }]);
  await expect
    .poll(async () => (await erp.get("/events")).body.items)
    .toContainEqual(expect.objectContaining({ type: "outbound-failed", ...failure }));

  expect(await admin.post(documentPath(id, "/retry"))).toMatchObject({ status: 202, body: { legs: ["TRANSPORT"] } });
  expect((await erp.settled(id)).dispatch.outbound).toHaveLength(2);
  await erp.settled((await credit(tenant, id, [{ id: "1", quantity: "1" }])).body.integrationId);
  await expect.poll(failed).toBe(1);
  await credit(tenant, id);
  await expect.poll(failed).toBe(0);
  expect((await admin.post(documentPath(id, "/retry"))).status).toBe(409);
});

test("a report that the tax authority refused says why", async () => {
  const id = await sell(lenient, { id: `${randomUUID()}-FAIL-REPORT` });
  await expect
    .poll(async () =>
      (await lenient.erp.get("/events?limit=100")).body.items.filter(({ type }) => type === "reporting-failed"),
    )
    .toMatchObject([{ integrationId: id, reasonCode: "rejected", reason: expect.stringContaining("-FAIL-REPORT") }]);
});

test.each([
  [
    "cites the advance, and deducts it as prepaid",
    (id) => ({ precedingInvoices: [{ id }] }),
    "210.00",
    ["ADVANCE_TAXED_TWICE"],
  ],
  ["names it in its note", (id) => ({ note: `Less advance ${id}.` }), "210.00", ["ADVANCE_TAXED_TWICE"]],
  ["bills the balance", (id) => ({ precedingInvoices: [{ id }] }), undefined, []],
  ["was partly paid, without an advance invoice", () => ({}), "210.00", []],
])("a final invoice that %s", async (_, citing, prepaidAmount, rules) => {
  const { totals, ...amounts } = withLines(2);
  const paid = prepaidAmount ? { prepaidAmount, amountDueForPayment: "210.00" } : {};
  const final = lenient.anEnvelope({ ...amounts, ...citing(await sell(lenient)), totals: { ...totals, ...paid } });
  expect(rulesOf((await lenient.erp.ingest(final)).body.warnings)).toEqual(rules);
});

test.runIf(hasTestData("Documents that would spoil the books", "inputs"))(
  "each of the sample documents has its right result",
  async () => {
    const { erp, party } = await falaj.newTenant();
    const results = {
      "01a-invoice-1050": [],
      "01b-credit-in-full": [],
      "01c-credit-in-full-again": ["CREDIT_EXCEEDS_INVOICE"],
      "01d-credit-50-times": ["CREDIT_EXCEEDS_INVOICE"],
      "03a-buyer-off-network": [],
      "03b-same-number-readdressed": 409,
      "03c-credit-at-9900000098": [],
      "05-issued-six-months-after-supply": ["INVOICE_DEADLINE_EXCEEDED"],
      "05-issue-date-2062": ["ISSUE_DATE_IMPLAUSIBLE"],
      "05-tax-invoice-negative-total": ["TOTAL_NOT_POSITIVE"],
      "05-usd-at-inverse-rate": ["EXCHANGE_RATE_IMPLAUSIBLE"],
      "10a-advance": [],
      "10b-final-with-retention": ["ADVANCE_TAXED_TWICE"],
      "11-only-fields-the-spec-names": "legalRegistrationAuthority",
    };
    for (const [name, result] of Object.entries(results)) {
      const { invoice } = JSON.parse(readFileSync(testDataPath("inputs", "books", `${name}.json`), "utf8"));
      const { status, body } = await erp.ingest(envelopeOf({ ...invoice, seller: { ...invoice.seller, ...party } }));
      if (status === 422) expect(body.violations[0].message, name).toContain(result);
      else expect(status === 201 ? rulesOf(body.warnings) : status, name).toEqual(result);
    }
    expect((await erp.get(documentPath("F-1"))).body.credits.remaining).toBe("0.00");
  },
);
