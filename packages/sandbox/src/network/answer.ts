import { receiptsOf, type WebhookSender } from "@falaj/peppol";
import { anyOf, backoffMs, type Claim, type Database, messageOf, rowsAs } from "@falaj/platform";
import { readSbdh } from "@falaj/ubl/sbdh";
import { tables } from "#tables";
import type { Register } from "./look-up.ts";
import { type Receivers, type Verdict, verdictOn } from "./verdict.ts";

interface Parts extends Register, Pick<Receivers, "packs"> {
  readonly db: Database;
  readonly webhooks: WebhookSender;
}

interface Opened extends Verdict {
  readonly instanceId: string;
  readonly envelope: Buffer;
  readonly sender?: string;
  readonly receiver?: string;
}

/** A larger document is announced without its bytes, and the receiver fetches it. */
const LARGEST_INLINE = 1024 * 1024;

/** Gives transmissions their results. One stays owed until the gateway has stored every webhook about it. */
export async function answer(parts: Parts, claim: Claim<null>): Promise<void> {
  const opened = await open(parts, claim);
  await recordResults(parts.db, opened);
  const answered = await recordRelayed(parts.db, opened);
  const failures = new Map<string, string>();
  await Promise.all(
    opened.map((each) =>
      announce(parts.webhooks, each, answered).catch((error: unknown) =>
        failures.set(each.instanceId, messageOf(error)),
      ),
    ),
  );
  const stillOwed = claim.jobs.filter(({ id }) => failures.has(id));
  await parts.db.write(stillOwed.map((job) => claim.later(job, backoffMs(job.attempts), failures.get(job.id))));
}

async function open({ db, participants, strangers, packs }: Parts, { jobs }: Claim<null>): Promise<Opened[]> {
  const rows = await db.query(
    tables
      .selectFrom("transmissions")
      .select(["instanceId", "envelope"])
      .where("instanceId", "=", anyOf(jobs.map(({ id }) => id))),
  );
  const read = rows.map((row) => ({ ...row, sbdh: readSbdh(row.envelope) }));
  const participantIds = [...new Set(read.flatMap(({ sbdh }) => (sbdh.kind === "envelope" ? sbdh.receiver : [])))];
  const caller = { requestId: jobs[0]?.requestId ?? "" };
  const local = new Set(await participants.registeredParticipants({ participantIds }, caller));
  return read.map(({ sbdh, ...row }) => ({
    ...row,
    ...(sbdh.kind === "envelope" && { sender: sbdh.sender, receiver: sbdh.receiver }),
    ...verdictOn(row.instanceId, sbdh, { local, strangers, packs }),
  }));
}

function recordResults(db: Database, opened: readonly Opened[]): Promise<void> {
  const columns = ["kind", "sender", "receiver", "subject", "transport"] as const;
  return db.write(
    tables
      .updateTable("transmissions as stored")
      .from(tables.rowsOf("transmissions", "opened", opened, ["instanceId", "mls", ...columns]))
      .set(({ ref }) => Object.fromEntries(columns.map((name) => [name, ref(`opened.${name}`)])))
      .set("mls", ({ fn }) => fn.coalesce("stored.mls", "opened.mls"))
      .whereRef("stored.instanceId", "=", "opened.instanceId"),
  );
}

/** Returns the transmissions that were answered. An MLS about any other is for a sender outside the sandbox. */
async function recordRelayed(db: Database, opened: readonly Opened[]): Promise<Set<string | undefined>> {
  const relayed = opened.filter(({ relays }) => relays);
  if (relayed.length === 0) return new Set();
  const rows = await db.query(
    tables
      .updateTable("transmissions")
      .from(rowsAs("relayed", relayed, { subject: "text", relays: "json" }))
      .set("mls", ({ ref }) => ref("relayed.relays"))
      .whereRef("instanceId", "=", "relayed.subject")
      .returning("instanceId"),
  );
  return new Set(rows.map(({ instanceId }) => instanceId));
}

async function announce(webhooks: WebhookSender, opened: Opened, answered: Set<string | undefined>): Promise<void> {
  const { instanceId: backendTxId, kind, envelope } = opened;
  if (kind === "mls") return opened.relays && answered.has(opened.subject) ? webhooks.post("mls", envelope) : undefined;
  for (const { kind: about, ...body } of receiptsOf(opened)) {
    // A report is settled by its MLS alone, and an invoice by its transport receipt unless it is rejected.
    const isNews = kind === "tax-report" ? about === "mls" : body.outcome !== "POSITIVE";
    if (isNews) await webhooks.post(about === "mls" ? "mls" : "receipt", body);
  }
  if (!opened.isForTenant) return;
  const document = envelope.length <= LARGEST_INLINE ? envelope.toString("base64") : undefined;
  await webhooks.post("inbound", { backendTxId, document });
}
