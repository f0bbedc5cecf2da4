import { randomUUID } from "node:crypto";
import { aSummary, withLegs } from "@falaj/contracts/testing";
import { sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { changed, startReporting } from "../testing/reporting.ts";

let ledgerPages = async () => [];
const reporting = await startReporting({ ledger: { listSummaries: (query) => ledgerPages(query) } });
const { api } = reporting;
afterAll(() => reporting.stop());

/** A new tenant, once search has caught up with these revisions of its documents. */
async function tenantWith(documents, tenantId = randomUUID()) {
  const marker = randomUUID();
  await reporting.publish(...documents.map((document) => changed(tenantId, document)), changed(marker, aSummary()));
  await eventually(async () => expect(await idsOf(marker)).toHaveLength(1));
  return tenantId;
}

async function idsOf(tenantId, filter = {}, paging = {}) {
  const { items } = await api.listDocuments({ tenantId, filter, limit: 100, ...paging });
  return items.map(({ integrationId }) => integrationId);
}

const countOf = (tenantId, filter = {}, facets = []) => api.countDocuments({ tenantId, filter, facets });

describe("filters", () => {
  const uuid = randomUUID();
  const documents = {
    "INV/2026/0417": { header: { uuid: uuid.toUpperCase(), buyer: { name: "مُؤسّسة الإمارات للتجـارة ٢٤" } } },
    "100%_off": { header: { docType: "tax-credit-note", issueDate: "2026-12-01", buyer: { name: "Café Zoë" } } },
    export: { routeClass: "export", reportOnly: true, header: { currency: "USD", issueDate: "2026-10-31" } },
    sending: withLegs("partial", "PENDING"),
    stuck: { ...withLegs("partial", "DELIVERED", "PENDING"), createdAt: "2020-01-01T00:00:00.000Z" },
    undelivered: withLegs("failed", "TRANSMISSION_FAILED", "REPORTED"),
    unreported: withLegs("failed", "DELIVERED", "REPORTING_FAILED"),
    garbled: {
      direction: "inbound",
      rejected: true,
      header: { issueDate: "soon", seller: { name: "A\0B", trn: "7".repeat(9000) }, buyer: { trn: "42" } },
    },
  };
  let tenantId;
  beforeAll(async () => {
    const summaries = Object.entries(documents).map(([integrationId, each]) => aSummary({ integrationId, ...each }));
    await tenantWith(summaries);
    tenantId = await tenantWith(summaries);
  });

  test.each([
    [{ q: "26/04" }, ["INV/2026/0417"]],
    [{ q: "٠٤١٧" }, ["INV/2026/0417"]],
    [{ q: "الامارات" }, ["INV/2026/0417"]],
    [{ q: "تجاره موسسه 24" }, ["INV/2026/0417"]],
    [{ q: uuid }, ["INV/2026/0417"]],
    [{ q: " ZOE  cafe " }, ["100%_off"]],
    [{ q: "%" }, ["100%_off"]],
    [{ q: "_" }, ["100%_off"]],
    [{ q: "cafe palm" }, []],
    [{ q: "'; --\\\0\ud800", buyerTrn: "\0" }, []],
    [{ state: "failed" }, ["unreported", "undelivered"]],
    [{ state: "partial" }, ["sending", "stuck"]],
    [{ state: "PENDING" }, ["sending", "stuck"]],
    [{ state: "TRANSMISSION_FAILED" }, ["undelivered"]],
    [{ state: "REPORTING_FAILED" }, ["unreported"]],
    [{ state: "DELIVERED", reportingStatus: "pending" }, ["stuck"]],
    [{ state: "failed", reportingStatus: "reported" }, ["undelivered"]],
    [{ state: "REPORTED", currency: "usd" }, ["export"]],
    [{ reportingStatus: "pending" }, ["sending", "stuck"]],
    [{ reportingStatus: "failed" }, ["unreported"]],
    [{ docType: "tax-credit-note", reportingStatus: "any", reportOnly: false }, ["100%_off"]],
    [{ buyerTrn: "42" }, ["garbled"]],
    [{ sellerTrn: "155555555500003", routeClass: "export" }, ["export"]],
    [{ sellerTrn: "166666666600003" }, []],
    [{ direction: "inbound" }, ["garbled"]],
    [{ reportOnly: true }, ["export"]],
    [{ issueDateFrom: "2026-12-01" }, ["100%_off"]],
    [{ issueDateTo: "2026-10-31" }, ["export"]],
    [{ attention: "overdue" }, ["stuck"]],
    [{ attention: "rejected" }, ["garbled"]],
  ])("%j finds %j in its own tenant, and counts as many", async (filter, ids) => {
    expect(await idsOf(tenantId, filter)).toEqual(ids);
    expect(await countOf(tenantId, filter)).toEqual({ total: ids.length });
  });

  test.each([{ q: "oasis" }, { q: "oasis", direction: "outbound" }, { side: "sales" }, { direction: "outbound" }])(
    "a count of %j stops where it is asked to, and says so only if more match",
    async (filter) => {
      const upTo = (upTo) => api.countDocuments({ tenantId, filter, facets: [], upTo });
      expect(await upTo(3)).toEqual({ total: 3, totalIsLowerBound: true });
      expect(await upTo(6)).toEqual({ total: 6, totalIsLowerBound: true });
      expect(await upTo(7)).toEqual({ total: 7 });
    },
  );

  test("facets count the whole search, the commonest value first", async () => {
    const { facets } = await countOf(tenantId, { direction: "outbound" }, ["reportingStatus", "buyerTrn"]);
    expect(facets).toEqual({
      reportingStatus: [
        { value: "reported", count: 4 },
        { value: "pending", count: 2 },
        { value: "failed", count: 1 },
      ],
      buyerTrn: [{ value: "166666666600003", count: 5 }],
    });
  });

  test("what needs action is counted by its reason", async () => {
    expect(await api.countAttention({ tenantId })).toEqual({ failed: 2, overdue: 1, rejected: 1, flagged: 0 });
  });
});

test("a name of megabytes is kept and found by its beginning, and an endless figure spoils no summary", async () => {
  const name = `مؤسسة ${"ﷺ\u064e".repeat(1_000_000)} ending`;
  const endless = { currency: "USD", exchangeRate: "9".repeat(200_000) };
  const tenantId = await tenantWith([aSummary(), aSummary({ header: { seller: { name }, ...endless } })]);
  const { items } = await api.listDocuments({ tenantId, filter: { q: "موسسه صلي" }, limit: 2 });
  expect(items).toMatchObject([{ sellerName: name.slice(0, 500) }]);
  expect(await idsOf(tenantId, { q: "ending" })).toEqual([]);
  const { totals } = await api.summariseVat({ tenantId, from: "2026-11-01", to: "2026-11-30" });
  expect(totals.sales).toEqual({ taxableAmount: "200.00", taxAmount: "10.00" });
});

test.each([{}, { q: "palm" }, { q: "palm", currency: "AED" }])(
  "a cursor of %j neither skips nor repeats, among equal times and while new documents arrive",
  async (filter) => {
    const { createdAt } = aSummary();
    const tenantId = await tenantWith(
      ["a", "b b", "c\nc", "d", "ه"].map((integrationId) => aSummary({ integrationId, createdAt })),
    );
    const all = await idsOf(tenantId);
    expect(await idsOf(tenantId, filter, { offset: 3 })).toEqual(all.slice(3));

    const seen = [];
    let cursor = null;
    do {
      const page = await api.listDocuments({ tenantId, filter, limit: 1, cursor });
      seen.push(page.items[0].integrationId);
      await tenantWith([aSummary()], tenantId);
      cursor = page.nextCursor;
    } while (cursor);
    expect(seen).toEqual(all);
  },
);

test.each(["?", "bm9uc2Vuc2U", Buffer.from("1 \0").toString("base64url")])("%s is no cursor", async (cursor) => {
  expect(await api.listDocuments({ tenantId: "any", filter: {}, limit: 1, cursor })).toEqual({ kind: "bad-cursor" });
});

test("revisions in any order, repeated and in any batches, end as the highest, counted once", async () => {
  const history = [
    ["partial", "PENDING"],
    ["compliant", "DELIVERED", "REPORTED"],
    ["failed", "DELIVERED", "REPORTING_FAILED"],
  ];
  const batches = fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(batches, async (revisions) => {
    const tenantId = randomUUID();
    const first = aSummary();
    for (const batch of revisions) {
      await tenantWith(
        batch.map((index) => ({ ...first, revision: index + 1, ...withLegs(...history[index]) })),
        tenantId,
      );
    }
    const [state] = history[Math.max(...revisions.flat())];
    expect(await idsOf(tenantId, { state })).toEqual([first.integrationId]);
    expect(await countOf(tenantId, {}, ["state"])).toEqual({
      total: 1,
      facets: { state: [{ value: state, count: 1 }] },
    });
  });
  await fc.assert(property, { seed: 6, numRuns: 12 });
});

test("a revision that changes more than a state replaces the document's words, UUID, time and postings", async () => {
  const first = aSummary({ integrationId: "INV-1" });
  const header = { buyer: { name: "Cedar Mills" }, taxPointDate: "2026-10-01" };
  const second = aSummary({ integrationId: "INV-1", revision: 2, header });
  const tenantId = await tenantWith([first]);
  await tenantWith([second], tenantId);
  await tenantWith([{ ...second, revision: 3, ...withLegs("failed", "DELIVERED", "REPORTING_FAILED") }], tenantId);

  for (const q of ["palm", first.header.uuid]) expect(await countOf(tenantId, { q })).toEqual({ total: 0 });
  for (const q of ["cedar", "oasis", second.header.uuid]) expect(await countOf(tenantId, { q })).toEqual({ total: 1 });
  expect((await api.listDocuments({ tenantId, filter: {}, limit: 2 })).items).toMatchObject([
    { uuid: second.header.uuid, createdAt: second.createdAt, state: "failed" },
  ]);
  const vatIn = async (from, to) => (await api.draftReturn({ tenantId, from, to })).boxes["1b"].vat;
  expect([await vatIn("2026-10-01", "2026-10-31"), await vatIn("2026-11-01", "2026-11-30")]).toEqual(["10.00", "0.00"]);
});

describe("summaries", () => {
  const period = { from: "2026-11-01", to: "2026-12-31" };
  const breakdown = (...rows) =>
    rows.map(([categoryCode, taxableAmount, taxAmount]) => ({ categoryCode, taxableAmount, taxAmount }));
  let tenantId;
  beforeAll(async () => {
    tenantId = await tenantWith([
      aSummary({ header: { taxBreakdown: breakdown(["S", "1000.00", "50.00"], ["Z", "300.00", "0.00"]) } }),
      aSummary({ header: { docType: "tax-credit-note", issueDate: "2026-12-31" } }),
      aSummary({ header: { currency: "USD", exchangeRate: "3.6725", seller: { emirate: "SHJ" } } }),
      aSummary({ header: { issueDate: "2026-10-31" } }),
      aSummary({ header: { selfBilled: true } }),
      aSummary({ direction: "inbound", header: { taxBreakdown: breakdown(["S", "10", "0.5045"]) } }),
      aSummary({ direction: "inbound", rejected: true }),
    ]);
  });

  test("VAT is summed in AED by direction, category and emirate, less credit notes and without rejections", async () => {
    const { items, totals } = await api.summariseVat({ tenantId, ...period });
    const columns = ["direction", "side", "categoryCode", "emirate", "documents", "taxableAmount", "taxAmount"];
    expect(items.map((item) => columns.map((name) => item[name]))).toEqual([
      ["outbound", "sales", "S", "DXB", 2, "800.00", "40.00"],
      ["outbound", "sales", "S", "SHJ", 1, "734.50", "36.73"],
      ["outbound", "sales", "Z", "DXB", 1, "300.00", "0.00"],
      ["outbound", "purchases", "S", "DXB", 1, "200.00", "10.00"],
      ["inbound", "purchases", "S", "DXB", 1, "10.00", "0.50"],
    ]);
    expect(totals).toEqual({
      sales: { taxableAmount: "1834.50", taxAmount: "76.73" },
      purchases: { taxableAmount: "210.00", taxAmount: "10.50" },
      netTaxAmount: "66.23",
    });
  });

  test("a month counts a document once, however many categories it has", async () => {
    const months = await api.summariseMonths({ tenantId, ...period });
    const sales = { direction: "outbound", side: "sales" };
    expect(months.filter(({ side }) => side === "sales")).toEqual([
      { ...sales, month: "2026-11", documents: 2, taxableAmount: "2034.50", taxAmount: "86.73" },
      { ...sales, month: "2026-12", documents: 1, taxableAmount: "-200.00", taxAmount: "-10.00" },
    ]);
  });
});

test("a rebuild makes search match the ledger, serves meanwhile and keeps what events bring", async () => {
  const [missed, ahead, moving, phantom] = ["missed", "ahead", "moving", "phantom"].map((integrationId) =>
    aSummary({ integrationId, ...withLegs("partial", "PENDING") }),
  );
  const compliant = { revision: 9, ...withLegs("compliant", "DELIVERED", "REPORTED") };
  const tenantId = await tenantWith([{ ...ahead, ...compliant }, moving, phantom]);
  await reporting.db.write(sql`UPDATE reporting.tallies SET documents = 99`);

  const inLedger = [ahead, missed, moving];
  const servedMeanwhile = [];
  ledgerPages = async ({ after }) => {
    if (!after) await tenantWith([{ ...moving, ...compliant }], tenantId);
    servedMeanwhile.push((await idsOf(tenantId)).length);
    const next = inLedger.find(({ integrationId }) => integrationId > (after?.integrationId ?? ""));
    return next ? [{ tenantId, document: next }] : [];
  };
  const { id } = await api.startRebuild();
  expect((await api.startRebuild()).id).toBe(id);
  await eventually(async () =>
    expect(await api.latestRebuild()).toMatchObject({ finishedAt: expect.any(String), documents: 3 }),
  );

  expect(servedMeanwhile).toEqual([3, 3, 4, 4]);
  expect(await idsOf(tenantId, { state: "partial" })).toEqual(["ahead", "missed"]);
  expect(await idsOf(tenantId, { state: "compliant" })).toEqual(["moving"]);
  expect(await countOf(tenantId)).toEqual({ total: 3 });
});
