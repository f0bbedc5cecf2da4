import { createHash, type KeyObject } from "node:crypto";
import { checkArchive, sealProblem } from "./check-archive.ts";
import { type Hash, sha256 } from "./record.ts";
import { SET_ENDING_BYTES, SET_FORMAT, SET_LIST, type SetList } from "./set.ts";
import { type ByteSource, chunksOf, membersOf, type ZipMember } from "./zip-members.ts";

export type SetVerdict =
  | { readonly valid: true; readonly list: SetList; readonly networks: readonly string[] }
  | { readonly valid: false; readonly problems: readonly string[] };

/** Also one that has lost its seal or its list, so that it can be told what it has lost. */
export async function isEvidenceSet(zip: ByteSource): Promise<boolean> {
  return endingOf(zip).includes(SET_FORMAT) || (await membersOf(zip)).some(({ name }) => name === SET_LIST);
}

/** Holds one document's zip in memory at a time. */
export async function checkSet(zip: ByteSource, publicKey: KeyObject): Promise<SetVerdict> {
  const ending = endingOf(zip);
  const isComment = ending.length === SET_ENDING_BYTES && ending.readUInt16LE() === ending.length - 2;
  const seal = isComment ? ending.subarray(2) : Buffer.of();
  const broken = sealProblem(SET_FORMAT, seal, () => sealedHashOf(zip), publicKey);
  const members = await membersOf(zip);
  const list = await listAmong(members);
  if (!list) return { valid: false, problems: [broken ?? [], `It has no readable ${SET_LIST}.`].flat() };

  // Under a broken seal the list proves nothing, but it can still show where the change is.
  const problems = [broken ?? [], strangers(members, list)].flat();
  const byName = new Map(members.map((member) => [member.name, member]));
  const networks = new Set<string>();
  for (const { file, sha256: listed, integrationId } of list.documents) {
    const note = (problem: string): number => problems.push(`${JSON.stringify(file)} ${problem}`);
    const bytes = await byName.get(file)?.unpack();
    if (!byName.has(file)) note("is missing.");
    else if (!bytes || sha256(bytes) !== listed) note("is not the file that was listed.");
    else if (!broken) {
      const verdict = checkArchive(bytes, publicKey);
      if (!verdict.valid) note(`does not verify. ${verdict.problem}`);
      else if (verdict.manifest.tenantId !== list.tenantId || verdict.manifest.integrationId !== integrationId) {
        note("is the evidence of another document.");
      } else networks.add(verdict.manifest.network);
    }
  }
  for (const { invoiceId, integrationId, reason } of broken ? [] : list.withoutEvidence) {
    problems.push(`Document ${JSON.stringify(invoiceId ?? integrationId)} has no evidence. ${reason}`);
  }
  return problems.length > 0 ? { valid: false, problems } : { valid: true, list, networks: [...networks] };
}

function endingOf(zip: ByteSource): Buffer {
  return zip.read(Math.max(0, zip.size - SET_ENDING_BYTES), SET_ENDING_BYTES);
}

function sealedHashOf(zip: ByteSource): Hash {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(zip, 0, zip.size - SET_ENDING_BYTES)) hash.update(chunk);
  return hash.digest("hex");
}

async function listAmong(members: readonly ZipMember[]): Promise<SetList | undefined> {
  const text = await members.find(({ name }) => name === SET_LIST)?.unpack();
  try {
    const list: SetList = JSON.parse(`${text}`);
    return list.documents.every(({ file }) => typeof file === "string") ? list : undefined;
  } catch {
    return undefined;
  }
}

/** A second member of one name is a stranger too. A folder's own entry is none. */
function strangers(members: readonly ZipMember[], { documents }: SetList): string[] {
  const expected = new Set([SET_LIST, ...documents.map(({ file }) => file)]);
  return members
    .filter(({ name }) => !name.endsWith("/") && !expected.delete(name))
    .map(({ name }) => `${JSON.stringify(name)} is not in the list.`);
}
