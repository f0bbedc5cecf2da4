import type { KeyObject } from "node:crypto";
import { type Unzipped, unzipSync } from "fflate";
import { arrivalAmong, DOCUMENT, FORMAT, MANIFEST, type Manifest, PROOFS, type Proofs, SEAL_BYTES } from "./archive.ts";
import { isGenuineCheckpoint } from "./checkpoint.ts";
import { isSignedBy, keyIdOf } from "./keys.ts";
import { provesInclusion } from "./proofs.ts";
import { canonicalJson, type Hash, recordHash, sha256 } from "./record.ts";

export type Verdict =
  | { readonly valid: true; readonly manifest: Manifest; readonly proofs: Proofs }
  | { readonly valid: false; readonly problem: string };

/** Needs nothing but the zip and a public key that the caller trusts. */
export function checkArchive(zip: Uint8Array, publicKey: KeyObject): Verdict {
  const broken = sealProblem(FORMAT, zip.subarray(-SEAL_BYTES), () => sha256(zip.subarray(0, -SEAL_BYTES)), publicKey);
  if (broken) return { valid: false, problem: broken };

  const { [MANIFEST]: manifestFile, ...entries } = unzipSync(zip);
  const proofsFile = entries[PROOFS];
  if (!manifestFile || !proofsFile) return { valid: false, problem: `It lacks ${MANIFEST} or ${PROOFS}.` };
  const manifest: Manifest = JSON.parse(Buffer.from(manifestFile).toString());
  const proofs: Proofs = JSON.parse(Buffer.from(proofsFile).toString());
  const problem = entryProblem(manifest, entries) ?? proofProblem(manifest, proofs, publicKey);
  return problem ? { valid: false, problem } : { valid: true, manifest, proofs };
}

export function sealProblem(
  format: string,
  comment: Uint8Array,
  sealedHash: () => Hash,
  publicKey: KeyObject,
): string | undefined {
  const seal = Buffer.from(comment).toString("latin1");
  const [, keyId, signature = ""] = new RegExp(`^${format} ([0-9a-f]{16}) (\\S{88})$`).exec(seal) ?? [];
  if (!keyId)
    return "It does not end with a seal. It is no evidence zip, or it has been cut short, changed or packed again.";
  if (keyId !== keyIdOf(publicKey)) return `Its seal names key ${keyId}, but the key given is ${keyIdOf(publicKey)}.`;
  if (isSignedBy(publicKey, [format, sealedHash()], signature)) return undefined;
  return "It has been changed since it was sealed.";
}

function entryProblem({ files }: Manifest, entries: Unzipped): string | undefined {
  const differs = (name: string): boolean => files[name] !== (entries[name] && sha256(entries[name]));
  const name = Object.keys({ ...files, ...entries }).find(differs);
  return name && `${name} is not as the manifest lists it.`;
}

function proofProblem(manifest: Manifest, { checkpoint, records }: Proofs, publicKey: KeyObject): string | undefined {
  const { tenantId, integrationId, files } = manifest;
  if (!isGenuineCheckpoint(tenantId, checkpoint, publicKey)) return "The checkpoint's signature does not hold.";
  for (const { record, path } of records) {
    const hash = recordHash(tenantId, { ...record, details: canonicalJson(record.details) });
    if (hash !== record.hash) return `Record ${record.sequence} does not match its hash.`;
    if (record.resource !== integrationId) return `Record ${record.sequence} is about another document.`;
    if (!provesInclusion(path, record, checkpoint)) return `Record ${record.sequence} is not under the checkpoint.`;
  }
  const arrival = arrivalAmong(records.map(({ record }) => record));
  if (arrival && arrival.details.xmlSha256 === files[DOCUMENT]) return undefined;
  return `${DOCUMENT} is not the XML that the audit chain recorded.`;
}
