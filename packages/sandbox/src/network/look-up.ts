import type { Api, CallContext } from "@falaj/contracts";
import type { Lookup, participantsContract } from "@falaj/contracts/network";
import { documentTypeId, INVOICE_TYPES } from "@falaj/ubl/sbdh";

/** Who is on the sandbox network: the local tenants, and with `accept` everybody else. */
export interface Register {
  readonly participants: Api<typeof participantsContract>;
  readonly strangers: "accept" | "fail";
}

const DOCUMENT_TYPES = INVOICE_TYPES.map((type) => `${type.scheme}::${documentTypeId(type)}`);

/** The register holds exactly those to whom the sandbox delivers, and each can receive every PINT-AE document. */
export async function lookUp(
  { participants, strangers }: Register,
  participantId: string,
  caller: CallContext,
): Promise<Lookup> {
  const isRegistered =
    strangers === "accept" ||
    (await participants.registeredParticipants({ participantIds: [participantId] }, caller)).length > 0;
  return isRegistered ? { kind: "registered", documentTypes: DOCUMENT_TYPES } : { kind: "not-registered" };
}
