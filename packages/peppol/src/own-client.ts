import type { Api } from "@falaj/contracts";
import type { accessPointContract } from "@falaj/contracts/access-point";
import type { AccessPoint } from "./access-point.ts";
import { newContext, sendingThrough } from "./service-client.ts";

export function ownAccessPoint(service: Api<typeof accessPointContract>): AccessPoint {
  return {
    network: "peppol",
    // It takes an envelope once however often it is given it, so there is nothing to wait out.
    longestRequestMs: 0,
    ...sendingThrough(service),
    problemWith: (receiver) => service.problemWith({ receiver }, newContext()).catch(() => null),
    // It hands over each envelope whole, and tries until that is stored.
    listUnforwarded: async () => [],
    fetchInbound: async () => undefined,
    senderProviderOf: async (backendTxId) => (await service.senderOf({ backendTxId }, newContext())) ?? undefined,
  };
}
