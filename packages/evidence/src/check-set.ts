import { createHash, type KeyObject } from "node:crypto";
import { CHAIN_ENDS, CHAIN_PAGES, type ChainEnds, type ChainPage, chainProblem, KEYS } from "./chain.ts";
import { checkArchive, sealProblem } from "./check-archive.ts";
import { keyIdOf, readPublicKey } from "./keys.ts";
import { type Hash, sha256 } from "./record.ts";
import { type ListedFile, SET_ENDING_BYTES, SET_FORMAT, SET_LIST, type SetList } from "./set.ts";
import { type ByteSource, chunksOf, membersOf, sourceOf, type ZipMember } from "./zip-members.ts";

/** Of a set with all its parts. */
interface Tally {
  documents: number;
  /** Of those, how many are kept without their audit records. */
  withoutRecords: number;
  networks: string[];
  chain?: ChainEnds;
}

export type SetVerdict =
  | ({ readonly valid: true; readonly list: SetList } & Readonly<Tally>)
  | { readonly valid: false; readonly problems: readonly string[] };

/** By id. */
type Keys = Map<string, KeyObject>;

/** Also one that has lost its seal or its list, so that it can be told what it has lost. */
export async function isEvidenceSet(zip: ByteSource): Promise<boolean> {
  return endingOf(zip).includes(SET_FORMAT) || (await membersOf(zip)).some(({ name }) => name === SET_LIST);
}

/** Holds one part, or one document's zip, in memory at a time. */
export async function checkSet(
  zip: ByteSource,
  publicKey: KeyObject,
  otherKeys: Keys = new Map(),
): Promise<SetVerdict> {
  const ending = endingOf(zip);
  const isComment = ending.length === SET_ENDING_BYTES && ending.readUInt16LE() === ending.length - 2;
  const seal = isComment ? ending.subarray(2) : Buffer.of();
  const broken = sealProblem(SET_FORMAT, seal, () => sealedHashOf(zip), publicKey);
  const members = await membersOf(zip);
  const list = await listAmong(members);
  if (!list) return { valid: false, problems: [broken ?? [], `It has no readable ${SET_LIST}.`].flat() };

  // Under a broken seal the list proves nothing, but it can still show where the change is.
  const problems = [broken ?? [], strangers(members, list)].flat();
  const note = (file: string, problem: string): undefined => void problems.push(`${JSON.stringify(file)} ${problem}`);
  const byName = new Map(members.map((member) => [member.name, member]));
  /** Nothing, unless the seal vouches for it. */
  const read = async ({ file, sha256: listed }: ListedFile): Promise<Buffer | undefined> => {
    const bytes = await byName.get(file)?.unpack();
    if (!byName.has(file)) return note(file, "is missing.");
    if (!bytes || sha256(bytes) !== listed) return note(file, "is not the file that was listed.");
    return broken ? undefined : bytes;
  };

  const { tenantId, documents, withoutEvidence, parts = [], files = [] } = list;
  const tally: Tally = { documents: documents.length, withoutRecords: 0, networks: [] };
  const keys: Keys = new Map([[keyIdOf(publicKey), publicKey], ...otherKeys]);
  const isPage = ({ file }: ListedFile): boolean => file.startsWith(CHAIN_PAGES);
  for (const listed of files.filter((each) => !isPage(each))) {
    const bytes = await read(listed);
    if (bytes && listed.file === CHAIN_ENDS) tally.chain = JSON.parse(`${bytes}`);
    if (bytes && listed.file === KEYS) for (const key of keysIn(bytes)) keys.set(keyIdOf(key), key);
  }
  // The key may have been rotated during the download.
  const sealerOf = (bytes: Buffer): KeyObject => keys.get(`${bytes.subarray(-105, -89)}`) ?? publicKey;

  for (const listed of documents) {
    const bytes = await read(listed);
    const verdict = bytes && checkArchive(bytes, sealerOf(bytes));
    if (!verdict) continue;
    if (!verdict.valid) note(listed.file, `does not verify. ${verdict.problem}`);
    else if (verdict.manifest.tenantId !== tenantId || verdict.manifest.integrationId !== listed.integrationId) {
      note(listed.file, "is the evidence of another document.");
    } else add(tally, { documents: 0, withoutRecords: 0, networks: [verdict.manifest.network] });
  }
  for (const { invoiceId, integrationId, reason, isKeptWithoutRecords } of broken ? [] : withoutEvidence) {
    if (isKeptWithoutRecords) add(tally, { documents: 1, withoutRecords: 1, networks: [] });
    else problems.push(`Document ${JSON.stringify(invoiceId ?? integrationId)} has no evidence. ${reason}`);
  }
  for (const listed of parts) {
    const bytes = await read(listed);
    const verdict = bytes && (await checkSet(sourceOf(bytes), sealerOf(bytes), keys));
    if (!verdict) continue;
    if (!verdict.valid) for (const problem of verdict.problems) note(listed.file, `does not verify. ${problem}`);
    else if (verdict.list.tenantId !== tenantId) note(listed.file, "is another tenant's.");
    else add(tally, verdict);
  }

  async function* pages(): AsyncGenerator<ChainPage> {
    for (const listed of files.filter(isPage)) {
      const bytes = await read(listed);
      if (bytes) yield JSON.parse(`${bytes}`);
    }
  }
  const fault = list.isWholeTenant && (await chainProblem(tenantId, tally.chain, pages(), keys));
  if (fault && !broken) problems.push(`The audit chain does not verify. ${fault}`);
  return problems.length > 0 ? { valid: false, problems } : { valid: true, list, ...tally };
}

function add(tally: Tally, { documents, withoutRecords, networks }: Tally): void {
  tally.documents += documents;
  tally.withoutRecords += withoutRecords;
  tally.networks = [...new Set([...tally.networks, ...networks])];
}

function keysIn(file: Buffer): KeyObject[] {
  const listed: { publicKey: string }[] = JSON.parse(`${file}`);
  return listed.flatMap(({ publicKey }) => readPublicKey(publicKey) ?? []);
}

function everyFileOf({ documents, parts = [], files = [] }: SetList): ListedFile[] {
  return [...documents, ...parts, ...files];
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
    return everyFileOf(list).every(({ file }) => typeof file === "string") ? list : undefined;
  } catch {
    return undefined;
  }
}

/** A second member of one name is a stranger too. A folder's own entry is none. */
function strangers(members: readonly ZipMember[], list: SetList): string[] {
  const expected = new Set([SET_LIST, ...everyFileOf(list).map(({ file }) => file)]);
  return members
    .filter(({ name }) => !name.endsWith("/") && !expected.delete(name))
    .map(({ name }) => `${JSON.stringify(name)} is not in the list.`);
}
