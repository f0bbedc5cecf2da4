// Made database.sql.gz and recorded.json: release 0.2.0 with invoices, tax reports and answers in every state.
// It runs only in a checkout of that release, with this folder and the two harness files copied in: tsx <this file>
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { openPostgres } from "@falaj/platform";
import { scriptedNetwork } from "../../harness/scripted-network.ts";
import { log, startSenders } from "../../harness/senders.ts";
import { postgresServer } from "../../real/servers/postgres.ts";
import { scratchFolder } from "../../real/servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
const { pool, close } = openPostgres({ url: postgres.url, poolSize: 10 }, log);
const until = async (query) => {
  while ((await pool.query(query)).rowCount === 0) await sleep(100);
};

// A name such as `report-lost` says which of a document's transmissions meets which fate.
const network = scriptedNetwork();
const FATES = ["delivered", "silent", "refused", "unsent", "lost", "unconfirmed"];
network.fateOf = ({ kind, about }) => FATES.find((fate) => about.endsWith(`${kind}-${fate}`)) ?? "delivered";
network.answersPollOf = (envelope) => envelope?.about === "report-dead-after-sending";

let isLogDown = false;
const senders = await startSenders(pool, network, {
  env: { FALAJ_ASK_AFTER_SECONDS: "3600" },
  beforePublish: (events) => {
    isLogDown ||= events.some(
      ({ type, tenantId }) => type === "report.submitted" && tenantId === "submitted-in-outbox",
    );
    if (isLogDown) throw new Error("The event log is down.");
  },
});

const faults = [
  ["ledger.transmissions", "UPDATE", "NEW.tenant_id = 'invoice-dead-job'"],
  ["ledger.transmissions", "UPDATE", "NEW.tenant_id = 'submitted-dead-event' AND NEW.leg = 'C5_C2'"],
  ["reporting.jobs", "INSERT", "NEW.tenant_id = 'requested-dead-event'"],
  ["reporting.tax_reports", "INSERT", "NEW.tenant_id = 'report-dead-job'"],
  ["reporting.tax_reports", "UPDATE", "NEW.tenant_id = 'report-dead-after-sending'"],
  ["inbound.answers", "UPDATE", "NEW.verdict->>'answers' = 'answer-dead-job'"],
];
await pool.query("CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'A fault.'; END $$");
for (const [index, [table, event, when]] of faults.entries()) {
  await pool.query(
    `CREATE TRIGGER fault_${index} BEFORE ${event} ON ${table} FOR EACH ROW WHEN (${when}) EXECUTE FUNCTION fault()`,
  );
}

const issued = [];
const admit = (name, more) => issued.push(name) && senders.admit(name, more);
const received = [...FATES.map((fate) => `answer-${fate}`), "answer-dead-job"];
for (const kind of ["invoice", "report"]) for (const fate of FATES) await admit(`${kind}-${fate}`);
for (const name of ["invoice-dead-job", "report-dead-job", "report-dead-after-sending"]) await admit(name);
for (const name of ["requested-dead-event", "submitted-dead-event"]) await admit(name);
await admit("report-unbuildable", { ubl: "<Invoice" });
for (const name of received) await senders.announce(name);
const deadLetters = ["ledger", "reporting", "inbound"].map((schema) => `(SELECT count(*) FROM ${schema}.dead_letters)`);
await until(`SELECT WHERE ${deadLetters.join(" + ")} = ${faults.length}`);

await senders.ledger.setDispatchPaused({ paused: true });
received.push("answer-queued");
await senders.announce("answer-queued");
await until("SELECT FROM reporting.jobs WHERE tenant_id = 'answer-queued'");
// These two wait out the rest, as if they had been last in line.
await pool.query(`
  UPDATE reporting.jobs SET run_at = now() + interval '1 hour' WHERE tenant_id = 'answer-queued';
  UPDATE inbound.jobs SET run_at = now() + interval '1 hour' WHERE queue = 'answers' AND attempts = 0`);
await senders.ledger.setDispatchPaused({ paused: false });

await admit("submitted-in-outbox");
while (!isLogDown) await sleep(100);
await admit("requested-in-outbox");
await until("SELECT FROM ledger.legs WHERE tenant_id = 'requested-in-outbox' AND leg = 'C5_C2'");
await senders.ledger.setDispatchPaused({ paused: true });
await admit("invoice-queued");
await senders.stop();
await pool.query(`
  DROP FUNCTION fault CASCADE;
  UPDATE reporting.jobs SET run_at = now();
  UPDATE inbound.jobs SET run_at = now()`);

const documents = [
  ...issued.map((name) => ({ tenantId: name, integrationId: name })),
  ...(await Promise.all(received.map(senders.deliveryOf))),
];
const recorded = {
  documents: await Promise.all(
    documents.map(async ({ tenantId, integrationId, answer }) => ({
      tenantId,
      integrationId,
      answer,
      taxReports: (await senders.reporting.listTaxReports({ tenantId, integrationId })).map(({ xml, ...rest }) => rest),
    })),
  ),
  taken: network.taken.map(({ xml, ...rest }) => rest),
};
const dump = execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", postgres.url], {
  encoding: "utf8",
  maxBuffer: 2 ** 26,
});
writeFileSync(new URL("recorded.json", import.meta.url), `${JSON.stringify(recorded, null, 2)}\n`);
const statements = dump.replace(/^(--( .*)?|\\(un)?restrict .*)\n+/gm, "");
writeFileSync(new URL("database.sql.gz", import.meta.url), gzipSync(statements));
await close();
await postgres.stop();
rmSync(folder, { recursive: true });
