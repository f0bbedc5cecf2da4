import { createHash, randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import { aCreditNote, aLine } from "@falaj/invoice/testing";
import { describe, expect, test } from "vitest";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [seller, other] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
const { erp, anEnvelope } = seller;

const times = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));
const statusesOf = (answers) => answers.map(({ status }) => status).sort();
const withKeysReversed = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
  );

describe("an admitted invoice", () => {
  test("is stored with its UBL and SBDH, delivered and reported", async () => {
    const envelope = anEnvelope({ id: `فاتورة/${randomUUID()} #1?`, note: "<b> & ]]>", buyerReference: null });
    const { id } = envelope.invoice;
    expect(await erp.ingest(envelope)).toMatchObject({
      status: 201,
      body: { integrationId: id, created: true, outcome: "partial", routeClass: "normal", warnings: [] },
    });

    const document = await erp.settled(id);
    expect(document.legs).toMatchObject([
      { leg: "TRANSPORT", state: "DELIVERED", rank: 2, reopenEpoch: 0, appliedReopenIds: [] },
      { leg: "C5_C2", state: "REPORTED" },
    ]);
    expect(document).toMatchObject({ direction: "outbound", validatedBy: "pint-ae-1.0.5", header: { id } });
    expect(`${(await erp.get(documentPath(id, "/invoice"))).bytes}`).toBe(JSON.stringify(envelope.invoice));

    const { body: ubl } = await erp.get(documentPath(id, "/ubl"));
    const { bytes } = await erp.get(documentPath(id, "/ubl"), { accept: "application/xml" });
    expect(ubl).toEqual({
      source: "stored",
      xml: `${bytes}`,
      sha256: createHash("sha256").update(bytes).digest("hex"),
    });
    expect(ubl.xml).toContain(`<InstanceIdentifier>${document.dispatch.outbound[0].backendTxId}<`);
    const rendered = await erp.get(documentPath(id, "/ubl?source=rendered"));
    expect(rendered.body).toMatchObject({ source: "rendered", xml: expect.stringContaining("&lt;b") });
    expect((await erp.ingest(envelope)).body).toMatchObject({ created: false, outcome: "compliant" });
  });

  test("to a predefined address is reported and never sent", async () => {
    const envelope = anEnvelope({ buyer: { endpoint: { value: "9900000098" } } });
    await erp.ingest(envelope);
    expect(await erp.settled(envelope.invoice.id)).toMatchObject({
      legs: [{ leg: "C5_C2", state: "REPORTED" }],
      dispatch: { outbound: [] },
    });
  });

  test("is a 404 for another tenant, on every read", async () => {
    const { integrationId } = (await erp.ingest(anEnvelope())).body;
    for (const part of ["", "/ubl", "/ubl?source=rendered", "/invoice", "/pdf"]) {
      expect((await other.erp.get(documentPath(integrationId, part))).status).toBe(404);
    }
  });

  test("is invalidated by a credit note for its whole amount, and by no other", async () => {
    const { sbdh, invoice } = anEnvelope();
    await erp.ingest({ sbdh, invoice });
    const credit = async (overrides) => {
      const creditNote = aCreditNote({ seller: seller.party, precedingInvoices: [{ id: invoice.id }], ...overrides });
      expect((await erp.ingest({ sbdh, invoice: creditNote })).status).toBe(201);
      return { integrationId: creditNote.id };
    };
    await credit({ precedingInvoices: [{ id: invoice.id }, { id: "another" }] });
    await credit({
      lines: [aLine({ quantity: "2", netAmount: "100.00", vatLineAmountAed: "5.00", lineAmountAed: "105.00" })],
      taxBreakdown: [{ taxableAmount: "100.00", taxAmount: "5.00", categoryCode: "S", rate: "5" }],
      totals: {
        lineNetTotal: "100.00",
        taxExclusiveAmount: "100.00",
        taxTotalAmount: "5.00",
        taxInclusiveAmount: "105.00",
        amountDueForPayment: "105.00",
      },
    });
    const whole = await credit({});
    expect((await erp.get(documentPath(invoice.id))).body.invalidatedBy).toEqual([whole]);
  });
});

describe("sending again", () => {
  test("with the keys in another order, or a byte-order mark, is a duplicate", async () => {
    const envelope = anEnvelope();
    await erp.ingest(envelope);
    for (const replay of [withKeysReversed(envelope), `\uFEFF${JSON.stringify(envelope, null, 2)}`]) {
      expect(await erp.ingest(replay)).toMatchObject({ status: 200, body: { created: false } });
    }
  });

  test("with other content is a conflict, and changes nothing", async () => {
    const { sbdh, invoice } = anEnvelope();
    await erp.ingest({ sbdh, invoice });
    expect(await erp.ingest({ sbdh, invoice: { ...invoice, note: "Changed" } })).toMatchObject({
      status: 409,
      body: { integrationId: invoice.id },
    });
    expect((await erp.get(documentPath(invoice.id, "/invoice"))).body).toEqual(invoice);
  });

  test("with another invoice's UUID is a violation before it is a conflict", async () => {
    const [one, other] = [anEnvelope(), anEnvelope()];
    await Promise.all([erp.ingest(one), erp.ingest(other)]);
    expect(await erp.ingest(anEnvelope({ id: one.invoice.id, uuid: other.invoice.uuid }))).toMatchObject({
      status: 422,
      body: { violations: [{ rule: "UUID_NOT_UNIQUE", path: "uuid" }] },
    });
  });

  test("32 times at once gives one 201 and 31 200s", async () => {
    const envelope = anEnvelope();
    expect(statusesOf(await times(32, () => erp.ingest(envelope)))).toEqual([...Array(31).fill(200), 201]);
  });

  test("one UUID under 16 ids at once, in either case, admits one", async () => {
    const uuid = randomUUID();
    const answers = await times(16, (n) => erp.ingest(anEnvelope({ uuid: n % 2 ? uuid : uuid.toUpperCase() })));
    expect(statusesOf(answers)).toEqual([201, ...Array(15).fill(422)]);
    expect(answers.find(({ status }) => status === 422).body.violations).toMatchObject([
      { rule: "UUID_NOT_UNIQUE", path: "uuid" },
    ]);
  });
});

test("two tenants posting and reading the same ids at once each get their own", async () => {
  await times(60, async (n) => {
    const tenant = n % 2 ? seller : other;
    const envelope = tenant.anEnvelope({ id: `SHARED-${n >> 1}` });
    expect((await tenant.erp.ingest(envelope)).status).toBe(201);
    expect((await tenant.erp.get(documentPath(envelope.invoice.id, "/invoice"))).body).toEqual(envelope.invoice);
  });
});

describe("a refusal names the field and stores nothing", () => {
  test.each([
    ["a number for an amount", { totals: { taxTotalAmount: 10 } }, "FIELD_FORMAT", "totals.taxTotalAmount"],
    ["30 February", { issueDate: "2026-02-30" }, "FIELD_FORMAT", "issueDate"],
    ["a NUL in a name", { buyer: { name: "a\0b" } }, "FIELD_FORMAT", "buyer.name"],
    ["a misspelt field", { paymentDueDat: "2026-12-16" }, "UNKNOWN_FIELD", "paymentDueDat"],
    ["a missing name", { seller: { name: undefined } }, "MANDATORY_FIELD", "seller.name"],
    ["another tenant's participant", { seller: other.party }, "SELLER_NOT_REGISTERED", "seller.endpoint"],
  ])("%s", async (_, overrides, rule, path) => {
    const envelope = anEnvelope(overrides);
    expect(await erp.ingest(envelope)).toMatchObject({ status: 422, body: { violations: [{ rule, path }] } });
    const { id, uuid } = envelope.invoice;
    expect((await erp.ingest(anEnvelope({ id, uuid }))).status).toBe(201);
  });

  test("a wrong sum, with both amounts", async () => {
    const envelope = anEnvelope({ totals: { amountDueForPayment: "211.00" } });
    const detail = { field: "totals.amountDueForPayment", expected: "210.00", actual: "211.00" };
    expect((await erp.ingest(envelope)).body.violations).toMatchObject([{ rule: "ibr-co-16", detail }]);
    expect(await erp.post("/validate/invoice", envelope.invoice)).toMatchObject({
      status: 200,
      body: { report: { valid: false, findings: [{ detail }] }, sbdh: envelope.sbdh },
    });
    expect((await erp.get(documentPath(envelope.invoice.id))).status).toBe(404);
  });

  test.each([
    ["broken JSON", '{"sbdh": ', {}, 400, /not valid JSON/],
    ["bytes that are not UTF-8", Buffer.from([0x22, 0xe9, 0x22]), {}, 400, /UTF-8/],
    ["nesting without end", `${"[".repeat(50_000)}${"]".repeat(50_000)}`, {}, 400, /64 levels/],
    ["a body over the limit", " ".repeat(3 * 2 ** 20), {}, 413, /1 MiB/],
    ["a key that stands twice", '{"invoice":{"lines":[{"id":"1","id":"2"}]}}', {}, 400, /invoice.lines\[0].id twice/],
    ["a compressed body", gzipSync("{}"), { "content-encoding": "gzip" }, 415, /compressed/],
    ["a content type that is none", "{}", { "content-type": "json" }, 415, /application\/json/],
    ["another content type", "{}", { "content-type": "text/plain" }, 415, /application\/json/],
  ])("%s", async (_, content, headers, statusCode, message) => {
    const { body } = await erp.post("/ingest", content, headers);
    expect(body).toMatchObject({ statusCode, path: "/ingest", message: expect.stringMatching(message) });
  });

  test.each(["/documents/a%00b", "/documents/%E0%A4%A", "/ingest/%00"])("the path %s", async (path) => {
    expect((await erp.get(path)).body).toMatchObject({ statusCode: 400 });
  });
});

test("a suspended tenant can submit nothing, replays included, and can still read", async () => {
  const tenant = await falaj.newTenant();
  const envelope = tenant.anEnvelope();
  await tenant.erp.ingest(envelope);
  await falaj.operator.send("PATCH", `/ops/tenants/${tenant.id}`, { status: "suspended" });
  for (const path of ["/ingest", "/ingest/async", "/ingest/file"])
    expect((await tenant.erp.post(path, envelope)).status).toBe(403);
  expect((await tenant.erp.settled(envelope.invoice.id)).legs).toMatchObject([{ rank: 2 }, { rank: 2 }]);
});

test("a participant has one tenant at a time, and a member of a VAT group issues under the group's TRN", async () => {
  const [first, second] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
  const trn = "177777777700003";
  const register = () =>
    falaj.operator.post(`/ops/tenants/${second.id}/participants`, { participantId: first.participantId, trn });
  const inGroup = first.anEnvelope({ seller: { taxRegistrationId: trn } });
  expect((await first.erp.ingest(inGroup)).body.violations).toMatchObject([{ rule: "TRN_TIN_MISMATCH" }]);
  expect((await register()).status).toBe(409);

  await falaj.operator.delete(`/ops/tenants/${first.id}/participants/${first.participantId}`);
  expect((await register()).status).toBe(201);
  expect((await second.erp.ingest(inGroup)).status).toBe(201);
  expect((await first.erp.ingest(first.anEnvelope())).body.violations).toMatchObject([
    { rule: "SELLER_NOT_REGISTERED" },
  ]);
});

describe("a number series", () => {
  const numbered = (numberSeries, overrides) => ({ ...anEnvelope({ id: undefined, ...overrides }), numberSeries });

  test("is refused for a machine", async () => {
    expect((await erp.ingest(numbered("A-"))).body.violations).toMatchObject([{ rule: "NUMBER_SERIES_PORTAL_ONLY" }]);
  });

  test.each([
    ["A-", { toString: 1 }, "id"],
    ["A-", [], "id"],
    ["A-", "Z-1", "id"],
    ["  ", undefined, "numberSeries"],
    ["A\n", undefined, "numberSeries"],
  ])("%j with the id %j is refused at %s", async (numberSeries, id, path) => {
    const { sbdh, invoice } = anEnvelope();
    const { body } = await seller.admin.ingest({ sbdh, invoice: { ...invoice, id }, numberSeries });
    expect(body.violations).toMatchObject([{ rule: "FIELD_FORMAT", path }]);
  });

  test("has no gaps when 32 ask at once, some are refused and one number is already taken", async () => {
    await erp.ingest(anEnvelope({ id: "B-3" }));
    const answers = await times(40, (n) => seller.admin.ingest(numbered("B-", n % 5 ? {} : { currencyCode: "ZZZ" })));
    const numbers = answers
      .filter(({ status }) => status === 201)
      .map(({ body }) => Number(body.integrationId.slice(2)));
    expect([3, ...numbers].sort((a, b) => a - b)).toEqual(Array.from({ length: 33 }, (_, n) => n + 1));
  });

  test("refuses the UUID of an invoice from outside the series", async () => {
    const first = anEnvelope();
    await erp.ingest(first);
    const { body } = await seller.admin.ingest(numbered("D-", { uuid: first.invoice.uuid, note: "Another" }));
    expect(body.violations).toMatchObject([{ rule: "UUID_NOT_UNIQUE", path: "uuid" }]);
  });

  test("gives one UUID one number", async () => {
    const envelope = numbered("C-");
    const answers = await times(4, () => seller.admin.ingest(envelope));
    expect(statusesOf(answers)).toEqual([200, 200, 200, 201]);
    expect(answers.map(({ body }) => body.integrationId)).toEqual(Array(4).fill("C-1"));
  });
});

test("with checkReceiver, a buyer who is not on the network is refused before the number is spent", async () => {
  const tenant = await falaj.newTenant();
  const stranger = { endpoint: { value: "1999999999" }, taxRegistrationId: "199999999900003" };
  const earlier = tenant.anEnvelope({ buyer: stranger });
  await tenant.erp.ingest(earlier);
  const { name, address } = earlier.invoice.seller;
  expect((await tenant.erp.put("/profile", { name, address, trn: tenant.trn, checkReceiver: true })).status).toBe(200);

  const { body } = await tenant.erp.ingest(tenant.anEnvelope({ buyer: stranger }));
  expect(body.violations).toMatchObject([
    { rule: "RECEIVER_NOT_REGISTERED", message: expect.stringContaining("9900000098") },
  ]);
  expect((await tenant.erp.ingest(earlier)).status).toBe(200);
  expect((await tenant.erp.ingest(tenant.anEnvelope())).status).toBe(201);
});

test("an operator's correction of a holiday moves a deadline", async () => {
  const invoice = aCreditNote({
    seller: seller.party,
    adjustment: { eventDate: "2031-03-03" },
    issueDate: "2031-03-18",
  });
  const warnings = async () => (await erp.post("/validate/invoice", invoice)).body.warnings.map(({ rule }) => rule);
  await falaj.operator.put("/ops/holidays/2031-03-17", { holiday: false });
  expect(await warnings()).toContain("ISSUE_DEADLINE_EXCEEDED");
  await falaj.operator.put("/ops/holidays/2031-03-17", { holiday: true });
  expect(await warnings()).not.toContain("ISSUE_DEADLINE_EXCEEDED");
});
