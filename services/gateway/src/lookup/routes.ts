import { verifyParticipant } from "@falaj/contracts/network";
import { isTrn, tinOf, UAE_SCHEME, violation } from "@falaj/invoice";
import { canReceiveInvoices } from "@falaj/peppol";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function lookupRoutes({ directory }: Gateway): Served[] {
  return [
    serve(verifyParticipant, async ({ query: { trn } }) => {
      if (typeof trn !== "string" || !isTrn(trn)) {
        return { status: 422, body: { violations: [violation("INVALID_TRN", "trn", "Give trn once, as 15 digits.")] } };
      }
      const participantId = `${UAE_SCHEME}:${tinOf(trn)}`;
      const found = await directory.lookUp(participantId);
      if (found.kind === "no-answer") throw new HttpError(503, `The look-up gave no answer. ${found.reason}`);
      const documentTypes = found.kind === "registered" ? [...found.documentTypes] : [];
      const registered = canReceiveInvoices({ documentTypes });
      return { status: 200, body: { trn, participantId, registered, documentTypes, network: directory.network } };
    }),
  ];
}
