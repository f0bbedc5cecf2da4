import { auditContract } from "@falaj/contracts/audit";
import { aSummary, documentData } from "@falaj/contracts/testing";
import { readPublicKey } from "@falaj/evidence";
import { actionEvent, newEvent, newId, newSecret, sql } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { expect } from "vitest";
import { auditService } from "../service.ts";

const requestId = "request-1";
const noExhibits = { network: "sandbox", legs: [], dispatch: { outbound: [], reporting: [] }, taxReports: [] };

/** The audit service on a real database, with a clock that a test may set. */
export async function startAudit(env = {}) {
  const clock = { time: undefined };
  const now = () => new Date(clock.time ?? Date.now());
  const platform = await startForTest([auditService({ now })], { env: { FALAJ_ENCRYPTION_KEY: newSecret(), ...env } });
  const ask = (name, input = null) => platform.calls.to(auditContract)[name](input, { requestId });
  return {
    ...platform,
    clock,
    ask,
    aTenant: () => aTenant({ ...platform, ask, now }),
    publicKey: async (id) => readPublicKey((await ask("listKeys")).find(({ keyId }) => keyId === id).publicKey),
    /** As whoever administers the database could: with the triggers off. */
    tamper: (...statements) =>
      platform.db.transaction(async (tx) => {
        await tx.query(sql`SET LOCAL session_replication_role = replica`);
        for (const statement of statements) await tx.query(statement);
      }),
  };
}

function aTenant({ ask: askAny, publish, now }) {
  const tenantId = `tenant-${newId()}`;
  const ask = (name, input = {}) => askAny(name, { tenantId, ...input });
  const records = async (query = {}) => (await ask("listRecords", { limit: 1000, ...query })).items;
  const length = async () => (await records({ order: "desc", limit: 1 }))[0]?.sequence ?? 0;
  const anAction = (resource = "profile", details = {}, action = "profile.saved") => ({
    ...actionEvent({ tenantId, actor: "mariam", requestId }, action, resource, details),
    occurredAt: now().toISOString(),
  });
  /** Waits until the chain has them all. */
  const record = async (...events) => {
    const expected = (await length()) + events.length;
    await publish(...events);
    await eventually(async () => expect(await length()).toBe(expected));
  };
  return {
    tenantId,
    ask,
    records,
    anAction,
    record,
    aDocumentEvent: (type, integrationId, { header = {}, ...data }) => {
      const document = aSummary({ integrationId, header });
      return newEvent(type, { tenantId, subject: integrationId, requestId }, documentData({ document, ...data }));
    },
    /** Each number is a batch, and so ends with a checkpoint. */
    grow: async (...batches) => {
      for (const length of batches) await record(...Array.from({ length }, (_, index) => anAction(`r${index}`)));
    },
    seal: (integrationId, xml, createdAt = now().toISOString(), exhibits = {}) =>
      ask("sealEvidence", { ...noExhibits, ...exhibits, integrationId, createdAt, xml: Buffer.from(xml) }),
    verify: () => ask("verifyChain"),
    where: (condition = "true") => sql`WHERE tenant_id = ${tenantId} AND ${sql.raw(condition)}`,
  };
}
