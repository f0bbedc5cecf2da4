import { localNameOf, type XmlElement } from "@falaj/xml";
import { isMigrationKey } from "../migration-key.ts";

export type Fault = readonly [kind: "NotFound" | "Unauthorized" | "BadRequest" | "InternalError", message: string];

/** What the stand-in knows. Tests may read it and write to it. */
export interface Register {
  /** By SMP id. Only the certificate that created a record, known by its fingerprint, may act for it. */
  readonly smps: Map<string, { address: string; fingerprint: string }>;
  /** The SMP id of each participant. */
  readonly owners: Map<string, string>;
  /** The key of each participant that is ready to move. */
  readonly migrationKeys: Map<string, string>;
  /** Recorded, but never put into effect. */
  readonly certificateChanges: { certificate: string; date: string }[];
}

/** Carries out a request for the holder of a certificate, or says why not. */
export function apply(register: Register, request: XmlElement, fingerprint: string): Fault | undefined {
  const { smps, certificateChanges } = register;
  const operation = localNameOf(request.name);
  if (operation === "PrepareChangeCertificate") {
    const isKnown = [...smps.values()].some((smp) => smp.fingerprint === fingerprint);
    if (!isKnown) return ["Unauthorized", "[ERR-101] No SMP has this certificate."];
    const certificate = textIn(request, "newCertificatePublicKey");
    return void certificateChanges.push({ certificate, date: textIn(request, "migrationDate") });
  }
  const smpId = textIn(request, "ServiceMetadataPublisherID");
  const smp = smps.get(smpId);
  if (operation === "CreateServiceMetadataPublisherService") {
    if (smp) return ["BadRequest", `[ERR-106] The SMP '${smpId}' already exists`];
  } else if (!smp) return ["NotFound", `[ERR-100] The SMP '${smpId}' doesn't exist`];
  else if (smp.fingerprint !== fingerprint) return ["Unauthorized", "[ERR-101] Another certificate made this SMP."];
  if (!operation.endsWith("PublisherService")) return applyToParticipant(register, request, smpId);
  return void smps.set(smpId, { address: textIn(request, "LogicalAddress"), fingerprint });
}

function applyToParticipant(
  { owners, migrationKeys }: Register,
  request: XmlElement,
  smpId: string,
): Fault | undefined {
  const operation = localNameOf(request.name);
  const id = textIn(request, "ParticipantIdentifier").toLowerCase();
  const key = textIn(request, "MigrationKey");
  if (!/^\d{4}:\S+$/.test(id)) return ["BadRequest", `[ERR-106] '${id}' is not a participant identifier.`];
  if (operation === "CreateParticipantIdentifier") {
    if (owners.has(id)) return ["BadRequest", `[ERR-106] The participant identifier [${id}] already exist`];
    return void owners.set(id, smpId);
  }
  if (!owners.has(id)) return ["NotFound", `[ERR-110] The participant '${id}' doesn't exist`];
  if (operation === "CompleteMigrationRecord") {
    if (migrationKeys.get(id) !== key) return ["NotFound", "[ERR-111] No migration was prepared with this key."];
    migrationKeys.delete(id);
    return void owners.set(id, smpId);
  }
  if (owners.get(id) !== smpId) return ["Unauthorized", `[ERR-101] Another SMP has the participant '${id}'.`];
  if (operation === "PrepareMigrationRecord") {
    if (!isMigrationKey(key)) return ["BadRequest", "[ERR-106] The migration key is not valid."];
    return void migrationKeys.set(id, key);
  }
  if (migrationKeys.has(id)) return ["Unauthorized", `[ERR-114] A migration is planned for '${id}'.`];
  return void owners.delete(id);
}

function textIn(parent: XmlElement, localName: string): string {
  if (localNameOf(parent.name) === localName) return parent.text;
  return parent.children.map((child) => textIn(child, localName)).join("");
}
