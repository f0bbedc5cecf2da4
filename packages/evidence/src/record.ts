import { hash } from "node:crypto";

/** SHA-256 in lower-case hex. */
export type Hash = string;

export interface AuditRecord {
  /** From 1, without gaps. */
  readonly sequence: number;
  readonly occurredAt: string;
  readonly actor: string;
  readonly action: string;
  readonly resource: string;
  readonly outcome: string;
  readonly details: Readonly<Record<string, unknown>>;
  readonly previousHash: Hash;
  readonly hash: Hash;
}

/** What a record's hash covers, with its details already in canonical JSON. */
export interface RecordContent extends Omit<AuditRecord, "hash" | "details"> {
  readonly details: string;
}

/** The first record's `previousHash`. */
export const NO_HASH: Hash = "0".repeat(64);

export function sha256(content: Uint8Array | string): Hash {
  return hash("sha256", content, "hex");
}

/** RFC 8785, for a value that came from `JSON.parse`. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${canonicalJson(member)}`).join(",")}}`;
}

/** The RFC 9162 leaf hash of the record's canonical JSON, so that one hash serves both the chain and the tree. */
export function recordHash(tenantId: string, record: RecordContent): Hash {
  const json = JSON.stringify;
  return sha256(
    `\0{"action":${json(record.action)},"actor":${json(record.actor)},"details":${record.details},` +
      `"occurredAt":${json(record.occurredAt)},"outcome":${json(record.outcome)},` +
      `"previousHash":${json(record.previousHash)},"resource":${json(record.resource)},` +
      `"sequence":${json(record.sequence)},"tenantId":${json(tenantId)}}`,
  );
}
