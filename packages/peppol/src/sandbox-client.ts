import type { Api } from "@falaj/contracts";
import { SANDBOX_SUBMIT_DEADLINE_MS, type sandboxContract } from "@falaj/contracts/sandbox";
import { messageOf } from "@falaj/platform";
import type { AccessPoint } from "./access-point.ts";
import type { Directory } from "./lookup/directory.ts";
import { newContext, sendingThrough } from "./service-client.ts";

type Sandbox = Api<typeof sandboxContract>;

/** The provider and the tax authority of the sandbox. The suffix tells them from real ones wherever they show. */
export const SANDBOX_IDS = { providerId: "0242:000001-SANDBOX", taxAuthorityId: "0242:000002-SANDBOX" };

const CLOCK_SKEW_MS = 2000;

export function sandboxAccessPoint(sandbox: Sandbox): AccessPoint {
  return {
    network: "sandbox",
    longestRequestMs: SANDBOX_SUBMIT_DEADLINE_MS + CLOCK_SKEW_MS,
    ...sendingThrough({
      submit: (input, context) =>
        sandbox.submit({ ...input, expiresAt: new Date(Date.now() + SANDBOX_SUBMIT_DEADLINE_MS) }, context),
      status: sandbox.status,
    }),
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
