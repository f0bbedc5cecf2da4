import { providerIdOf } from "@falaj/as4/pki";
import type { Api } from "@falaj/contracts";
import type { participantsContract } from "@falaj/contracts/network";
import { type Capability, capabilityOf } from "@falaj/peppol/as4";
import { batched, newId, storable } from "@falaj/platform";
import { INVOICE_TYPES, MLS } from "@falaj/ubl/sbdh";

/** Each also with a wildcard, since a narrower specification is still PINT-AE. */
const OF_TENANTS = INVOICE_TYPES.flatMap((type) => [
  type,
  { ...type, customizationId: `${type.customizationId}*` },
]).map(capabilityOf);
const OF_PROVIDER = [capabilityOf(MLS)];

/** Where answers come to. A peer falls back on the plain id if ours has a suffix. */
export function ownIdsOf(providerId: string, seatId: string): string[] {
  return [...new Set([providerId, providerIdOf(seatId) ?? providerId].map((id) => id.toLowerCase()))];
}

/** The gateway is asked each time, so that no copy can be behind an onboarding or a release. */
export function servedParticipants(
  gateway: Api<typeof participantsContract>,
  ownIds: readonly string[],
): (participantId: string) => Promise<readonly Capability[]> {
  const isTenants = batched(async (participantIds: readonly string[]) => {
    const found = await gateway.registeredParticipants({ participantIds }, { requestId: newId() });
    return participantIds.map((id) => found.includes(id));
  });
  return async (participantId) => {
    if (ownIds.includes(participantId.toLowerCase())) return OF_PROVIDER;
    return (await isTenants(storable(participantId))) ? OF_TENANTS : [];
  };
}
