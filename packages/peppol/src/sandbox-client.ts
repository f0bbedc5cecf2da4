import type { Api, CallContext } from "@falaj/contracts";
import { SANDBOX_SUBMIT_DEADLINE_MS, type sandboxContract } from "@falaj/contracts/sandbox";
import { messageOf, newId } from "@falaj/platform";
import type { AccessPoint } from "./access-point.ts";
import type { Directory } from "./lookup/directory.ts";

type Sandbox = Api<typeof sandboxContract>;

/** The provider and the tax authority of the sandbox. The suffix tells them from real ones wherever they show. */
export const SANDBOX_IDS = { providerId: "0242:000001-SANDBOX", taxAuthorityId: "0242:000002-SANDBOX" };

const CLOCK_SKEW_MS = 2000;

/** A batch serves many requests, so it has an id of its own. */
const newContext = (): CallContext => ({ requestId: newId() });

export function sandboxAccessPoint(sandbox: Sandbox): AccessPoint {
  return {
    network: "sandbox",
    longestRequestMs: SANDBOX_SUBMIT_DEADLINE_MS + CLOCK_SKEW_MS,
    submit: async (batch) => {
      const envelopes = batch.map(({ instanceId, bytes }) => ({ instanceId, bytes }));
      const expiresAt = new Date(Date.now() + SANDBOX_SUBMIT_DEADLINE_MS);
      try {
        return await sandbox.submit({ envelopes, expiresAt }, newContext());
      } catch (error) {
        return batch.map(() => ({ kind: "unconfirmed", reason: messageOf(error) }));
      }
    },
    poll: async (instanceIds) => {
      try {
        const statuses = await sandbox.status({ instanceIds }, newContext());
        const known = new Map(statuses.map((status) => [status.instanceId, { kind: "known", status } as const]));
        return instanceIds.map((instanceId) => known.get(instanceId) ?? { kind: "unknown" });
      } catch (error) {
        return instanceIds.map(() => ({ kind: "no-answer", reason: messageOf(error) }));
      }
    },
    // It announces a document until the gateway has it.
    listUnforwarded: async () => [],
    fetchInbound: (instanceId) => sandbox.fetchEnvelope({ instanceId }, newContext()),
    senderProviderOf: async () => SANDBOX_IDS.providerId,
  };
}

export function sandboxDirectory(sandbox: Sandbox): Directory {
  return {
    network: "sandbox",
    lookUp: (participantId) =>
      sandbox
        .lookUp({ participantId }, newContext())
        .catch((error: unknown) => ({ kind: "no-answer", reason: messageOf(error) })),
  };
}
