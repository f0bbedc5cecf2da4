import { type AccessPoint, type Outgoing, type SendResult, send } from "@falaj/peppol";
import { type Claim, type Database, rowsAs, sql } from "@falaj/platform";
import { writeMls } from "@falaj/ubl/mls";
import { MLS, wrapInSbdh } from "@falaj/ubl/sbdh";
import type { Answer } from "./answer.ts";

interface Parts {
  readonly db: Database;
  readonly accessPoint: AccessPoint;
  readonly providerId: string;
}

interface Pending extends Omit<Answer, "mlsTo"> {
  readonly mlsTo: string | null;
  readonly createdAt: Date;
  readonly sendingForMs: number | null;
}

const STATES = { "handed-over": "sent", refused: "refused", unsent: "pending", unconfirmed: "pending" } as const;

/** An answer that is marked as being sent is polled first. */
export const afterRestore = "UPDATE inbound.answers SET sending_since = now() WHERE state = 'pending';";

export async function sendAnswers(parts: Parts, claim: Claim<null>): Promise<void> {
  const pending = await parts.db.query<Pending>(sql`
    SELECT id, verdict, mls_to, created_at, (extract(epoch FROM now() - sending_since) * 1000)::float8 AS sending_for_ms
    FROM inbound.answers WHERE id = ANY(${claim.jobs.map(({ id }) => id)}) AND state = 'pending'`);
  const outgoing = (await Promise.all(pending.map((answer) => envelopeOf(parts, answer)))).flat();
  await claim.transaction((tx) =>
    tx.write(sql`
      UPDATE inbound.answers SET sending_since = now()
      WHERE id = ANY(${outgoing.map(({ instanceId }) => instanceId)}) AND sending_since IS NULL`),
  );
  const sent = await send(parts.accessPoint, outgoing);
  const results = new Map(outgoing.map(({ instanceId }, index) => [instanceId, sent[index]]));
  await record(claim, pending, results);
}

/** Nothing, when neither the envelope nor the access point can say which provider sent the document. */
async function envelopeOf({ accessPoint, providerId: sender }: Parts, answer: Pending): Promise<Outgoing[]> {
  const { id, verdict, createdAt, sendingForMs } = answer;
  const receiver = answer.mlsTo ?? (await accessPoint.senderProviderOf(verdict.answers));
  if (!receiver) return [];
  const mls = writeMls({ id, sender, receiver, ...verdict }, createdAt);
  const { bytes } = wrapInSbdh(mls, { instanceId: id, sender, receiver, documentType: MLS, createdAt });
  return [{ instanceId: id, bytes, sendingForMs }];
}

function record(
  claim: Claim<null>,
  pending: readonly Pending[],
  results: ReadonlyMap<string, SendResult | undefined>,
): Promise<void> {
  const changes = pending.map(({ id }) => {
    const kind = results.get(id)?.kind;
    return { id, state: kind ? STATES[kind] : "unaddressed", isSending: kind === "unconfirmed" };
  });
  const settled = claim.jobs.filter(({ id }) => !("retryAfterMs" in (results.get(id) ?? {})));
  const retries = claim.jobs.map((job) => {
    const result = results.get(job.id);
    return result && "retryAfterMs" in result ? claim.later(job, result.retryAfterMs, result.reason) : undefined;
  });
  const update = sql`
    UPDATE inbound.answers SET state = change.state, sending_since = CASE WHEN is_sending THEN sending_since END
    FROM ${rowsAs("change", changes, { id: "text", state: "text", isSending: "bool" })} WHERE answers.id = change.id`;
  return claim.transaction((tx) => tx.write(update, retries, claim.done(settled)));
}
