import { createHash } from "node:crypto";
import type { SealedEvidence } from "@falaj/contracts/audit";
import type { SearchFilter, SearchItem } from "@falaj/contracts/reporting";
import { sha256Of } from "@falaj/platform";
import { fileNameFor } from "../http/download.ts";
import { numberingApart, type ZipEntry, zipOf } from "../reports/zip.ts";
import { refusals } from "./document-evidence.ts";

export interface SetSources {
  readonly pages: AsyncIterable<readonly SearchItem[]>;
  evidenceOf(integrationId: string): Promise<SealedEvidence | null>;
  /** The zip's comment with its length, for the hash of all that comes before. */
  endingFor(sha256: string): Promise<Uint8Array>;
  /** Told how many bytes are in hand. */
  hold(bytes: number): void;
}

interface Subject {
  readonly tenantId: string;
  readonly search: SearchFilter;
}

/** Enough to keep the services busy, and few enough to hold with their attachments. */
const AT_ONCE = 4;
const COMMENT_LENGTH_BYTES = 2;

/** Each document's own zip and then their list, in one sealed zip that is made as it is read. */
export async function* evidenceSet(subject: Subject, sources: SetSources): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  // A zip ends with the length of its comment, which the seal replaces.
  let heldBack: Uint8Array = Buffer.of();
  for await (const chunk of zipOf(entriesOf(subject, sources))) {
    const bytes = Buffer.concat([heldBack, chunk]);
    const sent = bytes.subarray(0, -COMMENT_LENGTH_BYTES);
    heldBack = bytes.subarray(sent.length);
    hash.update(sent);
    yield sent;
  }
  yield await sources.endingFor(hash.digest("hex"));
}

async function* entriesOf(subject: Subject, sources: SetSources): AsyncGenerator<ZipEntry> {
  const createdAt = new Date().toISOString();
  const documents = [];
  const withoutEvidence = [];
  const apart = numberingApart();
  for await (const [item, evidence] of evidenceInOrder(sources)) {
    const { integrationId, invoiceId, direction } = item;
    if (evidence?.kind !== "sealed") {
      const reason = evidence ? refusals[evidence.kind][1] : "Search lists it, but the ledger does not hold it.";
      withoutEvidence.push({ integrationId, invoiceId, reason });
      continue;
    }
    // Numbered apart here, since the list must have the very name that the zip has.
    const name = apart(`${direction}/${fileNameFor(invoiceId ?? integrationId)}`);
    documents.push({ integrationId, invoiceId, file: `${name}.zip`, sha256: sha256Of(evidence.zip) });
    yield { name, extension: "zip", bytes: evidence.zip, modifiedAt: item.createdAt };
  }
  const list = Buffer.from(`${JSON.stringify({ ...subject, createdAt, withoutEvidence, documents }, null, 2)}\n`);
  sources.hold(list.length);
  yield { name: "contents", extension: "json", bytes: list, modifiedAt: createdAt };
}

async function* evidenceInOrder(sources: SetSources): AsyncGenerator<[SearchItem, SealedEvidence | null]> {
  for await (const page of sources.pages) {
    for (let at = 0; at < page.length; at += AT_ONCE) {
      const items = page.slice(at, at + AT_ONCE);
      const made = await Promise.all(items.map(({ integrationId }) => sources.evidenceOf(integrationId)));
      sources.hold(made.reduce((sum, each) => sum + (each?.kind === "sealed" ? each.zip.length : 0), 0));
      for (const [index, item] of items.entries()) yield [item, made[index] ?? null];
    }
  }
}
