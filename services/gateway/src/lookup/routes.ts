import type { Network } from "@falaj/contracts";
import { lookUpParticipant, verifyParticipant } from "@falaj/contracts/network";
import { endpointOf, isTin, isTrn, participantIdOf, tinOf, violation } from "@falaj/invoice";
import { canReceiveInvoices } from "@falaj/peppol";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

interface Registration {
  participantId: string;
  registered: boolean;
  documentTypes: string[];
  network: Network;
}

export function lookupRoutes({ directory }: Gateway): Served[] {
  const lookUp = async (address: string): Promise<Registration> => {
    const participantId = participantIdOf({ endpoint: endpointOf(address) });
    const found = await directory.lookUp(participantId);
    if (found.kind === "no-answer") throw new HttpError(503, `The look-up gave no answer. ${found.reason}`);
    const documentTypes = found.kind === "registered" ? [...found.documentTypes] : [];
    return {
      participantId,
      registered: canReceiveInvoices({ documentTypes }),
      documentTypes,
      network: directory.network,
    };
  };
  return [
    serve(verifyParticipant, async ({ query: { trn } }) => {
      if (typeof trn !== "string" || !isTrn(trn)) {
        return { status: 422, body: { violations: [violation("INVALID_TRN", "trn", "Give trn once, as 15 digits.")] } };
      }
      return { status: 200, body: { trn, ...(await lookUp(tinOf(trn))) } };
    }),
    serve(lookUpParticipant, async ({ query: { tin } }) => {
      if (typeof tin !== "string" || !(isTin(tin) || /^\d{4}:[!-~]{1,130}$/.test(tin))) {
        const message = "Give tin once, as 10 digits or, abroad, as scheme:value.";
        return { status: 422, body: { violations: [violation("FIELD_FORMAT", "tin", message)] } };
      }
      return { status: 200, body: await lookUp(tin) };
    }),
  ];
}
