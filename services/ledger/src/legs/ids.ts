import { createHmac } from "node:crypto";
import type { SendingLeg } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { sha256Of, uuidFrom } from "@falaj/platform";
import type { Document } from "../documents/document.ts";

type Subject = DocumentKey & Partial<Pick<Document, "contentHash" | "envelopeId" | "reportId">>;

export type TransmissionIds = (subject: Subject, leg: SendingLeg, ordinal: number) => string;

/**
 * Ids follow from what is sent, so that work which is done again after a restore finds itself at the access point.
 * The key keeps a receiver from working one out, and answering in the tax authority's place.
 */
export function transmissionIds(key: string): TransmissionIds {
  return ({ tenantId, integrationId, contentHash, envelopeId, reportId }, leg, ordinal) => {
    const derived = (forLeg: SendingLeg, nth: number): string => {
      const parts = JSON.stringify([tenantId, integrationId, contentHash, forLeg, nth]);
      return uuidFrom(createHmac("sha256", key).update(parts).digest("hex"));
    };
    const isFromOlderRelease = envelopeId !== undefined && envelopeId !== derived("TRANSPORT", 1);
    if (leg !== "C5_C2" || ordinal > 1 || !isFromOlderRelease) return derived(leg, ordinal);
    // Its report may have left under the id that its own release gave it.
    const hash = sha256Of(`report of ${envelopeId}`);
    return reportId ?? `${envelopeId.slice(0, 20)}${hash.slice(0, 3)}-${hash.slice(3, 15)}`;
  };
}
