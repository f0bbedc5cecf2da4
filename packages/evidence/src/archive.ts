import { zipSync } from "fflate";
import type { Checkpoint } from "./checkpoint.ts";
import { type Signer, signatureOf } from "./keys.ts";
import { type AuditRecord, type Hash, sha256 } from "./record.ts";

export const FORMAT = "falaj-evidence-v1";
export const MANIFEST = "manifest.json";
export const DOCUMENT = "document.xml";
export const PROOFS = "audit.json";

/** The zip's comment: the format, a key id and a signature, with spaces between. */
export const SEAL_BYTES = FORMAT.length + 1 + 16 + 1 + 88;

const ARRIVALS = new Set(["document.admitted", "document.received", "document.rejected"]);

/** The record that put a document in the chain. Its `details.xmlSha256` pins the XML. */
export function arrivalAmong(records: readonly AuditRecord[]): AuditRecord | undefined {
  return records.find(({ action }) => ARRIVALS.has(action));
}

export interface Proofs {
  readonly checkpoint: Checkpoint;
  readonly records: readonly { readonly record: AuditRecord; readonly path: readonly Hash[] }[];
}

export interface Manifest {
  readonly format: typeof FORMAT;
  readonly tenantId: string;
  readonly integrationId: string;
  /** `sandbox` or `peppol-test` if no real receiver or tax authority was involved. */
  readonly network: string;
  /** The hash of every other entry, by name. */
  readonly files: Readonly<Record<string, Hash>>;
}

export interface Evidence extends Omit<Manifest, "format" | "files"> {
  readonly xml: Uint8Array;
  readonly taxReports: readonly { readonly backendTxId: string; readonly xml: string }[];
  /** Receivers' signed AS4 receipts, each with the gzipped envelope whose SHA-256 it repeats. */
  readonly deliveries?: readonly { backendTxId: string; receipt: Uint8Array; payload: Uint8Array }[] | undefined;
  readonly receipts: object;
  readonly proofs: Proofs;
}

export type Exhibited = Pick<Evidence, "xml" | "taxReports" | "deliveries">;

/** What travelled, byte for byte. */
export function exhibitFiles({ xml, taxReports, deliveries = [] }: Exhibited): [name: string, bytes: Uint8Array][] {
  return [
    [DOCUMENT, xml],
    ...taxReports.map((report): [string, Buffer] => [`tax-reports/${report.backendTxId}.xml`, Buffer.from(report.xml)]),
    ...deliveries.flatMap(({ backendTxId, receipt, payload }): [string, Uint8Array][] => [
      [`as4/${backendTxId}.receipt.xml`, receipt],
      [`as4/${backendTxId}.envelope.xml.gz`, payload],
    ]),
  ];
}

export function writeArchive(evidence: Evidence, signer: Signer): Buffer {
  const { xml, taxReports, deliveries, receipts, proofs, ...about } = evidence;
  const entries: [name: string, bytes: Uint8Array][] = [
    ...exhibitFiles({ xml, taxReports, deliveries }),
    ["receipts.json", jsonFile(receipts)],
    [PROOFS, jsonFile(proofs)],
  ];
  const files = Object.fromEntries(entries.map(([name, bytes]) => [name, sha256(bytes)]));
  const manifest: Manifest = { format: FORMAT, ...about, files };
  return sealed(zipSync({ [MANIFEST]: jsonFile(manifest), ...Object.fromEntries(entries) }, { level: 0 }), signer);
}

/** Signs the zip itself, headers and all, in its comment. So a checker need unpack nothing that it cannot trust. */
export function sealed(zip: Uint8Array, signer: Signer): Buffer {
  const signed = Buffer.from(zip);
  // A zip ends with the length of its comment, and then the comment.
  signed.writeUInt16LE(SEAL_BYTES, signed.length - 2);
  const signature = signatureOf([FORMAT, sha256(signed)], signer);
  return Buffer.concat([signed, Buffer.from(`${FORMAT} ${signer.keyId} ${signature}`)]);
}

export function jsonFile(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
