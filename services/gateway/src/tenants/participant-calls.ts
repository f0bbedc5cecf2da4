import { participantsContract } from "@falaj/contracts/network";
import { type Implementation, implement } from "@falaj/platform";
import type { Store } from "../store.ts";

export function participantCalls({ prisma }: Store): Implementation {
  return implement(participantsContract, {
    registeredParticipants: async ({ participantIds }) => {
      const found = await prisma.participant.findMany({ where: { participantId: { in: [...participantIds] } } });
      return found.map(({ participantId }) => participantId);
    },
  });
}
