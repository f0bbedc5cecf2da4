import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createLogger, productPath } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { expect, onTestFinished, test } from "vitest";
import { aFolder, documentPath, runFalaj, startLocalProcess, until } from "../harness/index.ts";
import { fixtureSettings } from "../releases/fixture.ts";

const releases = readdirSync(productPath("tests", "releases")).filter((name) => /^\d/.test(name));

/** By way of a backup, since that is how old data most often meets a new release. */
async function restored(dump) {
  const [old, backup, dataDir] = [aFolder(), join(aFolder(), "backup"), aFolder()];
  const { pool, close } = await openEmbedded(join(old, "database"), createLogger("error"));
  await pool.query(dump).finally(close);
  expect(await runFalaj(["backup", backup], { env: { FALAJ_DATA_DIR: old } })).toMatchObject({ code: 0 });
  expect(await runFalaj(["restore", backup], { env: { FALAJ_DATA_DIR: dataDir } })).toMatchObject({ code: 0 });
  return dataDir;
}

test.each(releases)(
  "the data of release %s opens whole, and its waiting work goes on",
  { timeout: 240_000 },
  async (release) => {
    const read = (name) => readFileSync(productPath("tests", "releases", release, name), "utf8");
    const { documents, auditHead } = JSON.parse(read("recorded.json"));
    const { falaj, stop } = await startLocalProcess({
      ...fixtureSettings,
      FALAJ_DATA_DIR: await restored(read("database.sql")),
    });
    onTestFinished(stop);
    const { erp, auditor } = falaj.tenant("demo");

    for (const { integrationId, sha256, invoice, legs } of documents) {
      const { bytes } = await erp.get(documentPath(integrationId, "/ubl"), { accept: "application/xml" });
      expect(createHash("sha256").update(bytes).digest("hex")).toBe(sha256);
      expect((await erp.get(documentPath(integrationId, "/invoice"))).body).toEqual(invoice);
      expect(await erp.legsOf(integrationId)).toEqual(legs);
      const replay = await erp.post("/validate/invoice", invoice);
      expect(await erp.ingest({ sbdh: replay.body.sbdh, invoice })).toMatchObject({ status: 200 });
    }
    await until(
      () => erp.get("/documents"),
      ({ body }) => body.total === documents.length,
    );
    expect((await falaj.tenant("demo-buyer").erp.get("/documents?direction=inbound")).body.total).toBe(1);
    expect((await auditor.get("/audit/legal-hold")).body.items).toMatchObject([{ holdId: "fixture" }]);

    const feed = read("database.sql").matchAll(/^INSERT INTO notifier\.events VALUES \('demo-buyer'.*?'(\{.*)'\);$/gm);
    const { items } = (await falaj.tenant("demo-buyer").erp.get("/events")).body;
    // Later releases keep no body to compare with.
    if (["0.1.0", "0.2.0"].includes(release))
      expect(items.map((event) => JSON.stringify(event))).toEqual([...feed].map(([, body]) => body));
    expect(items[0].document).toBeDefined();

    await falaj.operator.put("/ops/dispatch", { paused: false });
    await erp.settled("WAITING");
    expect(await erp.legsOf("WAITING")).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
    expect((await auditor.get(`/audit?after=${auditHead.sequence - 1}&limit=1`)).body.items).toMatchObject([auditHead]);
    expect((await auditor.get("/audit/verify")).body).toMatchObject({ valid: true });
  },
);

/** That release's fixture has no credit note, so two halves are made from its failed invoice, in another emirate. */
function halvesOf(id) {
  const copy = (table, changes) => `
    INSERT INTO ${table} SELECT (json_populate_record(own, (json_build_object('integration_id', half)::jsonb || ${changes})::json)).*
    FROM ${table} AS own, unnest(ARRAY['CN-1', 'CN-2']) AS half WHERE integration_id = '${id}';`;
  const header = `jsonb_set(header::jsonb, '{seller,emirate}', '"SHJ"') || jsonb_build_object('invoiceId', half, 'docType', 'tax-credit-note', 'taxInclusiveAmount', '105.00')`;
  const invoice = `invoice::jsonb || '{"documentKind": "tax-credit-note", "precedingInvoices": [{"id": "${id}"}]}'`;
  return [
    copy("ledger.documents", `jsonb_build_object('uuid', half, 'header', ${header})`),
    copy("ledger.artifacts", `jsonb_build_object('invoice', ${invoice})`),
    copy("ledger.legs", "'{}'"),
    copy("reporting.documents", `'{"doc_type": "tax-credit-note", "cancellation_key": null}'`),
  ].join("");
}

/** That release's fixture has one purchase, so it comes again, in dollars and with a tax point that its header lacks. */
function copyOfPurchase() {
  const copy = (table, changes) => `
    INSERT INTO ${table} SELECT (json_populate_record(own, ('{"integration_id": "in-copy"}'::jsonb || ${changes})::json)).*
    FROM ${table} AS own WHERE tenant_id = 'demo-buyer';`;
  const header = `header::jsonb || '{"currency": "USD", "exchangeRate": "3.6725"}'`;
  const invoice = `jsonb_set(invoice::jsonb, '{totals,taxTotalAmountAed}', '"36.00"') || '{"taxPointDate": "2026-01-15"}'`;
  return [
    copy("ledger.documents", `jsonb_build_object('header', ${header}, 'created_at', created_at + interval '1 second')`),
    copy("ledger.artifacts", `jsonb_build_object('invoice', ${invoice})`),
    copy("ledger.legs", "'{}'"),
  ].join("");
}

test("what 0.2.0 credited in parts is added up in its invoice's emirate, and what it received is flagged and in the return", {
  timeout: 240_000,
}, async () => {
  const id = "فاتورة/1-FAIL-TRANSPORT";
  const dump = readFileSync(productPath("tests", "releases", "0.2.0", "database.sql"), "utf8");
  const { falaj, stop } = await startLocalProcess({
    ...fixtureSettings,
    FALAJ_DATA_DIR: await restored(dump + halvesOf(id) + copyOfPurchase()),
  });
  onTestFinished(stop);
  const { erp } = falaj.tenant("demo");
  expect((await erp.get(documentPath(id))).body.credits).toMatchObject({
    items: [{ amount: "105.00" }, { amount: "105.00" }],
    remaining: "0.00",
  });
  await expect
    .poll(async () => (await erp.get("/reports/vat201?from=2026-01-01&to=2027-12-31")).body.boxes)
    .toMatchObject({ "1b": { amount: "200.00" }, "1c": { amount: "0.00" } });
  await expect.poll(async () => (await erp.get("/reports/attention")).body.failed).toBe(0);

  const buyer = falaj.tenant("demo-buyer").erp;
  const draft = async (to) => (await buyer.get(`/reports/vat201?from=2026-01-01&to=${to}`)).body;
  await expect
    .poll(() => draft("2026-01-31"))
    .toMatchObject({ notes: [{ code: "DUPLICATE_NUMBER", amount: "734.50", vat: "36.00" }] });
  expect((await draft("2027-12-31")).boxes[9]).toEqual({ amount: "200.00", vat: "10.00" });
});
