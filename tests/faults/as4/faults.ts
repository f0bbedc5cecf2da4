import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import pg from "pg";
import { until } from "../../harness/index.ts";
import type { Replica } from "../../real/deployment/index.ts";
import { query } from "../../real/servers/postgres.ts";
import type { Sent } from "../submissions.ts";
import type { Network } from "./network.ts";
import { type Passage, passOn } from "./proxy.ts";

export interface Stage {
  readonly network: Network;
  readonly accessPoint: Replica;
  /** To time a fault, and to see that it happened. The checker never looks here. */
  readonly databaseUrl: string;
  /** Resolves once the invoices are admitted. */
  send(series: string): Promise<Sent[]>;
}

/** Sends invoices through one fault, throws unless it happened, and says what it saw. */
type As4Fault = (stage: Stage) => Promise<string>;

export const PATIENCE_MS = 240_000;

function waitFor<Value>(read: () => Value | Promise<Value>, holds: (value: Value) => unknown = Boolean) {
  return until(async () => read(), holds, PATIENCE_MS);
}

function triesOf({ proxy }: Network, series: string): Passage[] {
  return proxy.passages.filter(({ subject }) => subject.startsWith(`${series}/`));
}

/** Waits until the same bytes have come again in another request, and got a receipt. */
function repeated({ proxy }: Network, first: Passage): Promise<boolean> {
  return waitFor(() =>
    proxy.passages.some((each) => each !== first && each.result === "receipt" && each.envelope.equals(first.envelope)),
  );
}

/** It must come first: an access point remembers the endpoints that it has found. */
const deadSmp: As4Fault = async ({ network, databaseUrl, send }) => {
  await network.smp.stop();
  const { length } = await send("SMP");
  const read = () => query<{ state: string; problem: string }>(databaseUrl, TRIED);
  const tried = await waitFor(read, (rows) => rows.length >= length);
  for (const { state, problem } of tried) assert.match(`${state}: ${problem}`, /^waiting: The look-up failed/);
  assert.deepEqual(triesOf(network, "SMP"), []);
  await network.smp.start();
  return `${length} envelopes waited, and none failed`;
};
const TRIED = `SELECT state, problem FROM "access-point".outgoing WHERE problem IS NOT NULL`;

/** Of each invoice, and of the authority's answer to each report, the first receipt is dropped. */
const lostReceipts: As4Fault = async ({ network, send }) => {
  const { proxy } = network;
  const dropped = new Map<string, Passage>();
  proxy.handle = async (passage) => {
    const reply = await passage.forward();
    if (passage.result !== "receipt" || dropped.has(passage.subject)) return reply;
    dropped.set(passage.subject, passage);
    return undefined;
  };
  const invoices = await send("RECEIPT");
  // Until the authority has a receipt for its answer, it gives none for the report, which so comes again.
  const reportIds = await waitFor(
    () =>
      new Set(network.reports.filter(({ subject }) => subject.startsWith("RECEIPT/")).map((each) => each.instanceId)),
    ({ size }) => size >= 2 * invoices.length,
  );
  proxy.handle = passOn;
  for (const subject of [...invoices.map(({ id }) => id), ...reportIds])
    assert.ok(dropped.get(subject)?.isCutOff, subject);
  for (const { id } of invoices) await repeated(network, dropped.get(id) as Passage);
  return `${invoices.length} invoices and ${reportIds.size} reports came again`;
};

/** A lock holds the insert back while the process is frozen. It then commits, and the process never learns of it. */
const killedBeforeReceipt: As4Fault = async ({ network, accessPoint, databaseUrl, send }) => {
  const { proxy } = network;
  const locker = new pg.Client(databaseUrl);
  await locker.connect();
  // One request goes ahead, so that the insert that waits is known to be its own.
  const held: ((reply: undefined) => void)[] = [];
  proxy.handle = () => new Promise((cut) => held.push(cut));
  const earlier = [...proxy.passages];
  await waitFor(() => earlier.every(({ result, isCutOff }) => result || isCutOff));
  await send("STORED");
  const first = (await waitFor(() => triesOf(network, "STORED")[0])) as Passage;

  await locker.query(`BEGIN; LOCK "access-point".incoming IN SHARE MODE`);
  // A busy gateway may answer 503 before the request gets as far as the insert.
  let isKilled = false;
  const reply = waitFor(first.forward, ({ status }) => isKilled || status !== 503);
  await waitFor(async () => (await query(databaseUrl, BLOCKED_INSERT)).length);
  await freeze(accessPoint);
  await locker.query("COMMIT").finally(() => locker.end());
  const stored = `SELECT FROM "access-point".incoming WHERE backend_tx_id = ${pg.escapeLiteral(first.instanceId)}`;
  await waitFor(async () => (await query(databaseUrl, stored)).length);
  await accessPoint.kill();
  isKilled = true;
  assert.deepEqual([(await reply).status, first.result], [503, "no receipt"]);

  proxy.handle = passOn;
  for (const cut of held) cut(undefined);
  await accessPoint.start();
  await repeated(network, first);
  return `${first.subject} was stored without a receipt, and came again`;
};
const BLOCKED_INSERT = `
  SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~* 'insert into \\S*incoming'`;

async function freeze({ pid }: Replica): Promise<void> {
  assert.ok(pid);
  process.kill(pid, "SIGSTOP");
  await waitFor(() => /^State:\s+T/m.test(readFileSync(`/proc/${pid}/status`, "utf8")));
}

/** The dead sender's requests are still on their way, and arrive after those of its successor. */
const killedSender: As4Fault = async ({ network, accessPoint, send }) => {
  const { proxy } = network;
  const held: Passage[] = [];
  proxy.handle = (passage) => (passage.kind === "invoice" ? new Promise(() => held.push(passage)) : passOn(passage));
  await send("SENDER");
  await waitFor(() => held.some(({ isCutOff }) => !isCutOff));
  await accessPoint.kill();
  await waitFor(() => held.every(({ isCutOff }) => isCutOff));

  proxy.handle = passOn;
  await accessPoint.start();
  for (const late of held) {
    await repeated(network, late);
    await waitFor(late.forward, ({ status }) => status !== 503);
    assert.equal(late.result, "receipt");
  }
  return `what was cut off (${held.length}) was sent again, and then arrived late too`;
};

export const as4Faults: Readonly<Record<string, As4Fault>> = {
  "a dead SMP": deadSmp,
  "lost receipts": lostReceipts,
  "kill -9 between storing and the receipt": killedBeforeReceipt,
  "kill -9 of the sender in mid-request": killedSender,
};
