import type { Api, CallContext } from "@falaj/contracts";
import type { Lookup } from "@falaj/contracts/network";
import type { participantsContract } from "@falaj/contracts/sandbox";
import { documentTypeId, documentTypeOf } from "@falaj/ubl/sbdh";

export type Participants = Api<typeof participantsContract>;

const documentTypes = ["standard", "self-billing"]
  .flatMap((billingMode) => ["tax-invoice", "tax-credit-note"].map((documentKind) => ({ documentKind, billingMode })))
  .map(documentTypeOf)
  .map((type) => `${type.scheme}::${documentTypeId(type)}`);

/** The sandbox's register holds the local tenants, and each can receive every PINT-AE document. */
export async function lookUp(participants: Participants, participantId: string, caller: CallContext): Promise<Lookup> {
  const found = await participants.registeredParticipants({ participantIds: [participantId] }, caller);
  return found.length > 0 ? { kind: "registered", documentTypes } : { kind: "not-registered" };
}
