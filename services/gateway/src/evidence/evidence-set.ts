import { createHash } from "node:crypto";
import { exhibitFiles, jsonFile, type ListedFile, SET_LIST, type SetList, type WithoutEvidence } from "@falaj/evidence";
import { sha256Of } from "@falaj/platform";
import { fileNameFor } from "../http/download.ts";
import { numberingApart, watched, type ZipFile, zipOfFiles } from "../reports/zip.ts";
import { type Gathered, refusals } from "./document-evidence.ts";

export interface Found {
  readonly integrationId: string;
  readonly invoiceId: string | null;
  readonly direction: string;
  readonly createdAt: string;
}

export interface SetSources {
  readonly pages: AsyncIterable<readonly Found[]>;
  evidenceOf(integrationId: string): Promise<Gathered | null>;
  /** The zip's comment with its length, for the hash of all that comes before. */
  endingFor(sha256: string): Promise<Uint8Array>;
  /** Told how many bytes are in hand. */
  hold(bytes: number): void;
}

export interface SetPlan extends Pick<SetList, "tenantId" | "search"> {
  readonly isInParts: boolean;
  /** Makes it a tenant's export. These files follow the documents, and each document has its details beside it. */
  readonly tenantFiles?: AsyncIterable<[name: string, bytes: Uint8Array]>;
  /** Awaited once all but the seal has been sent. */
  beforeSeal?(sha256: string): Promise<void>;
}

type Item = readonly [found: Found, gathered: Gathered | null];

/** Enough to keep the services busy, and few enough to hold with their attachments. */
const AT_ONCE = 4;
const COMMENT_LENGTH_BYTES = 2;
/** A checker holds a whole part. */
const PART = { documents: 1000, bytes: 32 * 2 ** 20 };

/** Each document's own zip and then their list, in one sealed zip that is made as it is read. */
export function evidenceSet(plan: SetPlan, sources: SetSources): AsyncGenerator<Uint8Array> {
  const { tenantId, search, isInParts, tenantFiles } = plan;
  const withDetails = tenantFiles !== undefined;
  const items = gatheredInOrder(sources);

  async function* flat(some: AsyncIterable<Item>, contents: Contents): AsyncGenerator<ZipFile> {
    for await (const item of some) yield* contents.document(item, withDetails);
    yield contents.list();
  }

  async function* inParts(contents: Contents): AsyncGenerator<ZipFile> {
    let part = 0;
    for await (const some of partsOf(items)) {
      const zip = sealed(flat(some, new Contents({ tenantId, search, part: ++part })), sources.endingFor);
      yield contents.part(`documents/${`${part}`.padStart(6, "0")}.zip`, zip);
    }
    for await (const [name, bytes] of tenantFiles ?? []) yield contents.file(name, bytes);
    yield contents.list();
  }

  const contents = new Contents({ tenantId, search, ...(withDetails && { isWholeTenant: true }) });
  return sealed(isInParts ? inParts(contents) : flat(items, contents), async (sha256) => {
    const ending = await sources.endingFor(sha256);
    await plan.beforeSeal?.(sha256);
    return ending;
  });
}

async function* sealed(files: AsyncIterable<ZipFile>, endingFor: SetSources["endingFor"]): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  // A zip ends with the length of its comment, which the seal replaces.
  let heldBack: Uint8Array = Buffer.of();
  for await (const chunk of zipOfFiles(files)) {
    const bytes = Buffer.concat([heldBack, chunk]);
    const sent = bytes.subarray(0, -COMMENT_LENGTH_BYTES);
    heldBack = bytes.subarray(sent.length);
    hash.update(sent);
    yield sent;
  }
  yield await endingFor(hash.digest("hex"));
}

/** Names the members of one zip, and lists each. */
class Contents {
  readonly #subject: Pick<SetList, "tenantId" | "search" | "part" | "isWholeTenant">;
  readonly #createdAt = new Date().toISOString();
  readonly #apart = numberingApart();
  readonly #documents: SetList["documents"][number][] = [];
  readonly #withoutEvidence: WithoutEvidence[] = [];
  readonly #parts: ListedFile[] = [];
  readonly #files: ListedFile[] = [];

  constructor(subject: Pick<SetList, "tenantId" | "search" | "part" | "isWholeTenant">) {
    this.#subject = subject;
  }

  *document([found, gathered]: Item, withDetails: boolean): Generator<ZipFile> {
    const { integrationId, invoiceId, direction, createdAt: modifiedAt } = found;
    if (!gathered) {
      const reason = "Search lists it, but the ledger does not hold it.";
      this.#withoutEvidence.push({ integrationId, invoiceId, reason });
      return;
    }
    const { document, exhibits, evidence } = gathered;
    const name = this.#apart(`${direction}/${fileNameFor(invoiceId ?? integrationId)}`);
    if (withDetails) yield this.file(`${name}.json`, jsonFile(document));
    if (evidence.kind === "sealed") {
      this.#documents.push({ integrationId, invoiceId, file: `${name}.zip`, sha256: sha256Of(evidence.zip) });
      yield { file: `${name}.zip`, content: evidence.zip, modifiedAt };
      return;
    }
    const isKept = withDetails && evidence.kind === "dropped" && { isKeptWithoutRecords: true };
    this.#withoutEvidence.push({ integrationId, invoiceId, reason: refusals[evidence.kind][1], ...isKept });
    // A tenant who leaves needs the document, whatever has become of its proof.
    if (withDetails) for (const [file, bytes] of exhibitFiles(exhibits)) yield this.file(`${name}/${file}`, bytes);
  }

  file(file: string, content: Uint8Array): ZipFile {
    this.#files.push({ file, sha256: sha256Of(content) });
    return { file, content, modifiedAt: this.#createdAt };
  }

  part(file: string, zip: AsyncIterable<Uint8Array>): ZipFile {
    const parts = this.#parts;
    async function* content(): AsyncGenerator<Uint8Array> {
      const hash = createHash("sha256");
      yield* watched(zip, (chunk) => hash.update(chunk));
      parts.push({ file, sha256: hash.digest("hex") });
    }
    return { file, content: content(), modifiedAt: this.#createdAt };
  }

  list(): ZipFile {
    const list: SetList = {
      ...this.#subject,
      createdAt: this.#createdAt,
      withoutEvidence: this.#withoutEvidence,
      documents: this.#documents,
      parts: this.#parts,
      files: this.#files,
    };
    return { file: SET_LIST, content: jsonFile(list), modifiedAt: this.#createdAt };
  }
}

/** Each must be read to its end before the next is asked for. */
async function* partsOf(items: AsyncIterator<Item>): AsyncGenerator<AsyncIterable<Item>> {
  let next = await items.next();
  async function* part(): AsyncGenerator<Item> {
    for (let count = 0, bytes = 0; !next.done && count < PART.documents && bytes < PART.bytes; count++) {
      bytes += sizeOf(next.value[1]);
      yield next.value;
      next = await items.next();
    }
  }
  while (!next.done) yield part();
}

function sizeOf(gathered: Gathered | null): number {
  if (!gathered) return 0;
  return gathered.exhibits.xml.length + (gathered.evidence.kind === "sealed" ? gathered.evidence.zip.length : 0);
}

async function* gatheredInOrder(sources: SetSources): AsyncGenerator<Item> {
  for await (const page of sources.pages) {
    for (let at = 0; at < page.length; at += AT_ONCE) {
      const found = page.slice(at, at + AT_ONCE);
      const made = await Promise.all(found.map(({ integrationId }) => sources.evidenceOf(integrationId)));
      sources.hold(made.reduce((sum, each) => sum + sizeOf(each), 0));
      for (const [index, each] of found.entries()) yield [each, made[index] ?? null];
    }
  }
}
