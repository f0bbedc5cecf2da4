import { taxNumbersContract } from "@falaj/contracts/review";
import { type Implementation, implement } from "@falaj/platform";
import type { Store } from "../store.ts";

/** A tenant's TINs, and the TRNs of its participants and its profile. */
export async function taxNumbersOf({ prisma }: Store, tenantId: string): Promise<string[]> {
  const [participants, profile] = await Promise.all([
    prisma.participant.findMany({ where: { tenantId } }),
    prisma.profile.findUnique({ where: { tenantId } }),
  ]);
  const stated = (profile?.data as { trn?: string } | undefined)?.trn;
  const numbers = [stated, ...participants.flatMap(({ participantId, trn }) => [participantId.slice(-10), trn])];
  return [...new Set(numbers.flatMap((number) => number || []))];
}

export function taxNumberCalls(store: Store): Implementation {
  return implement(taxNumbersContract, { taxNumbersOf: ({ tenantId }) => taxNumbersOf(store, tenantId) });
}
