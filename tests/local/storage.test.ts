import { contentHash } from "@falaj/invoice";
import { anInvoice, withLines } from "@falaj/invoice/testing";
import { sha256Of } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { scriptedNetwork } from "../harness/scripted-network.ts";
import { log, startSenders } from "../harness/senders.ts";

const network = scriptedNetwork();
const { pool, close } = await openEmbedded(undefined, log);
const senders = await startSenders(pool, network);
afterAll(() => senders.stop().then(close));
const { ledger } = senders;

const rowsOf = async (text) => (await pool.query(text)).rows;
const placeOf = async (table, id) =>
  (
    await rowsOf(
      `SELECT tableoid::regclass::text AS name, packed IS NOT NULL AS "isPacked" FROM ledger.${table} WHERE integration_id = '${id}'`,
    )
  )[0];

async function reported(name) {
  await expect.poll(() => senders.legsOf(name), { timeout: 60_000 }).toMatchObject({ C5_C2: "REPORTED" });
}

test.each([
  { lines: 2, isPacked: true },
  { lines: 100, isPacked: true },
  { lines: 400, isPacked: false },
])("an invoice of $lines lines and its report come back as they were sent", async ({ lines, isPacked }) => {
  const name = `lines-${lines}`;
  const invoice = anInvoice({ ...withLines(lines), id: name, note: "سطر\nآخر", seller: { endpoint: { value: name } } });
  const ubl = serializeXml(writeInvoice(invoice));
  await senders.admit(name, { invoice, ubl, uuid: invoice.uuid, contentHash: contentHash(invoice) });
  await reported(name);

  const asked = { tenantId: name, integrationIds: [name] };
  const [[artifact], [stored]] = [await ledger.getArtifacts(asked), await ledger.getInvoices(asked)];
  const [report] = await ledger.listTaxReports({ tenantId: name, integrationId: name });
  expect(JSON.stringify(stored.invoice)).toBe(JSON.stringify(invoice));
  expect(sha256Of(artifact.bytes)).toBe(artifact.sha256);
  const sent = network.taken.filter(({ about }) => about === name).map(({ xml }) => sha256Of(xml));
  expect(sent).toEqual([artifact.sha256, report.sha256]);
  expect(report.xml).toContain(`<cbc:ID>${lines}</cbc:ID>`);
  expect(await ledger.getArtifacts({ ...asked, tenantId: "other" })).toEqual([]);
  for (const table of ["artifacts", "reports"]) {
    const place = await placeOf(table, name);
    expect(place).toEqual({ name: expect.stringMatching(/_\d{4}_\d\d$/), isPacked });
    for (const each of [`ledger.${table}`, place.name])
      await expect(pool.query(`DELETE FROM ${each}`)).rejects.toThrow("legal records");
  }
});

test("a month without a partition is stored all the same, and ids stay unique across months", async () => {
  await senders.admit("early");
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2001-03-31T12:00:00Z"), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await senders.admit("late");
  expect(await senders.admit("early")).toMatchObject({ kind: "duplicate" });
  expect(await senders.admit("early", { invoiceId: "other" })).toMatchObject({ kind: "uuid-taken" });
  vi.useRealTimers();

  await pool.query("SELECT ledger.add_month('2001-03-01'), ledger.add_month('2001-04-01')");
  await reported("late");
  expect(await placeOf("artifacts", "late")).toMatchObject({ name: "ledger.artifacts_default" });
  expect(await rowsOf("SELECT tablename FROM pg_tables WHERE tablename LIKE '%2001%' ORDER BY 1")).toEqual([
    { tablename: "artifacts_2001_04" },
    { tablename: "reports_2001_04" },
  ]);
});

test("a look-up opens its own month's partition, and no other", async () => {
  await senders.admit("sought");
  const { name } = await placeOf("artifacts", "sought");
  const [, locks] = await pool.query(`
    SELECT FROM ledger.artifacts_of('sought', '{sought}');
    SELECT relation::regclass::text AS name FROM pg_locks
    WHERE relation IN (SELECT inhrelid FROM pg_inherits WHERE inhparent = 'ledger.artifacts'::regclass)`);
  expect(locks.rows).toEqual([{ name }]);
});
