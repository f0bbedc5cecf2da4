import { providerIdOf } from "@falaj/as4/pki";
import type { MlsReceipt } from "@falaj/contracts";
import type { Webhook } from "@falaj/contracts/inbound";
import { receiptOfMls, signWebhook } from "@falaj/peppol";
import { capabilityOf, withScheme } from "@falaj/peppol/as4";
import { anyOf, type Claim, type Queryable, storable, Unavailable, type Write } from "@falaj/platform";
import { readMls } from "@falaj/ubl/mls";
import { MLS } from "@falaj/ubl/sbdh";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";

const CALLS = { inbound: "acceptInbound", receipt: "acceptReceipt", mls: "acceptMls" } as const;
const MLS_TYPE = capabilityOf(MLS).documentType;

interface Received {
  readonly backendTxId: string;
  readonly seatId: string;
  readonly envelope: Buffer;
  /** If it is an MLS. */
  readonly answer: MlsReceipt | undefined;
}

/** Gives received envelopes to the inbound service, which takes one twice without harm. */
export async function handOver(point: OwnAccessPoint, claim: Claim<null>): Promise<void> {
  const requestIds = new Map(claim.jobs.map(({ id, requestId }) => [id, requestId]));
  const rows = await point.db.query(
    tables
      .selectFrom("incoming")
      .select(["backendTxId", "seatId", "documentType", "envelope"])
      .where("backendTxId", "=", anyOf([...requestIds.keys()])),
  );
  const received = rows.flatMap(({ envelope, documentType, ...row }) => {
    const read = envelope && documentType === MLS_TYPE ? readMls(envelope) : undefined;
    return envelope ? { ...row, envelope, answer: read?.kind === "mls" ? receiptOfMls(read.mls) : undefined } : [];
  });
  const genuine = await withoutIntruders(point, received);
  await Promise.all(
    genuine.map(({ backendTxId, envelope, answer }) => {
      const content = answer ? envelope : { backendTxId, document: envelope.toString("base64") };
      return postTo(point, answer ? "mls" : "inbound", content, requestIds.get(backendTxId) ?? "");
    }),
  );
  await point.db.write(
    tables
      .updateTable("incoming")
      .set({ envelope: null })
      .where("backendTxId", "=", anyOf(genuine.map(({ backendTxId }) => backendTxId))),
    noteAnswers(genuine.flatMap(({ answer }) => answer ?? [])),
    claim.done(claim.jobs),
  );
}

/** Only the provider that an envelope went to may say what became of it. */
async function withoutIntruders(
  { db, log }: OwnAccessPoint,
  received: readonly Received[],
): Promise<readonly Received[]> {
  const answered = received.flatMap(({ answer }) => answer?.backendTxId ?? []);
  if (answered.length === 0) return received;
  const sent = await db.query(
    tables
      .selectFrom("outgoing")
      .select(["instanceId", "seatId", "receiver"])
      .where("instanceId", "=", anyOf(answered)),
  );
  return received.filter(({ backendTxId, seatId, answer }) => {
    const original = sent.find(({ instanceId }) => instanceId === answer?.backendTxId);
    const provider = providerIdOf(seatId);
    // A provider may have several seats, and the tax authority is itself a provider.
    const isTheirs =
      !original ||
      original.seatId === seatId ||
      (provider &&
        (provider === providerIdOf(original.seatId ?? "") || original.receiver.startsWith(withScheme(provider))));
    if (!isTheirs)
      log.error({ backendTxId, seatId, answers: original.instanceId }, "an MLS from another provider is ignored");
    return isTheirs;
  });
}

/** So that the ledger can ask for one whose event it has lost. */
function noteAnswers(answers: readonly MlsReceipt[]): Write {
  if (answers.length === 0) return undefined;
  const rows = answers.map(({ backendTxId: instanceId, messageId, outcome, evidence }) => ({
    instanceId,
    mls: { messageId, outcome, ...(evidence && { evidence: storable(evidence) }) },
  }));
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
