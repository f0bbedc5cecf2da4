import { providerIdOf } from "@falaj/as4/pki";
import type { Webhook } from "@falaj/contracts/inbound";
import { receiptOfMls, signWebhook, webhookFor } from "@falaj/peppol";
import { anyOf, type Claim, type Queryable, storable, Unavailable, type Write } from "@falaj/platform";
import { readMls } from "@falaj/ubl/mls";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";

const CALLS = { inbound: "acceptInbound", receipt: "acceptReceipt", mls: "acceptMls" } as const;

/** Gives received envelopes to the inbound service, which takes one twice without harm. */
export async function handOver(point: OwnAccessPoint, claim: Claim<null>): Promise<void> {
  const ids = claim.jobs.map(({ id }) => id);
  const rows = await point.db.query(
    tables.selectFrom("incoming").select(["backendTxId", "envelope"]).where("backendTxId", "=", anyOf(ids)),
  );
  const answers = await Promise.all(
    rows.map(async ({ backendTxId, envelope }) => {
      if (!envelope) return undefined;
      const { webhook, content } = webhookFor(backendTxId, envelope);
      await postTo(point, webhook, content, claim.jobs.find(({ id }) => id === backendTxId)?.requestId ?? "");
      return webhook === "mls" ? envelope : undefined;
    }),
  );
  await point.db.write(
    tables.updateTable("incoming").set({ envelope: null }).where("backendTxId", "=", anyOf(ids)),
    noteAnswers(answers.filter((answer) => answer !== undefined)),
    claim.done(claim.jobs),
  );
}

/** So that the ledger can ask for one whose event it has lost. */
function noteAnswers(envelopes: readonly Buffer[]): Write {
  const rows = envelopes.flatMap((envelope) => {
    const read = readMls(envelope);
    if (read.kind !== "mls") return [];
    const { backendTxId: instanceId, messageId, outcome, evidence } = receiptOfMls(read.mls);
    return { instanceId, mls: { messageId, outcome, ...(evidence && { evidence: storable(evidence) }) } };
  });
  if (rows.length === 0) return undefined;
  return tables
    .updateTable("outgoing")
    .from(tables.rowsOf("outgoing", "answer", rows, ["instanceId", "mls"]))
    .set("mls", ({ fn }) => fn.coalesce("outgoing.mls", "answer.mls"))
    .where("outgoing.instanceId", "=", anyOf(rows.map(({ instanceId }) => instanceId)))
    .whereRef("outgoing.instanceId", "=", "answer.instanceId");
}

/** Signed as a webhook, so that the inbound service has one way in. */
export async function postTo(
  { inbound, secrets }: OwnAccessPoint,
  webhook: Webhook,
  content: Uint8Array | object,
  requestId: string,
): Promise<void> {
  const body = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content));
  const signature = signWebhook(body, secrets[webhook][0] ?? "");
  if (await inbound[CALLS[webhook]]({ body, signature }, { requestId })) return;
  throw new Unavailable(`The inbound service has another secret for the ${webhook} webhook.`);
}

export async function senderOf(db: Queryable, backendTxId: string): Promise<string | null> {
  const [row] = await db.query(tables.selectFrom("incoming").select("seatId").where("backendTxId", "=", backendTxId));
  return (row && providerIdOf(row.seatId)) ?? null;
}
