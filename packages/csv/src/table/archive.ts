import { MAX_NESTING } from "@falaj/invoice";
import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise } from "yauzl";
import { FileRefusal, LIMITS } from "./limits.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their prefix. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
  /** The rest of the part is not wanted. */
  isDone?(): boolean;
}

/** Streams one XML part of a workbook to a visitor. A part that is absent visits nothing. */
export type VisitPart = (path: string, visitor: Visitor) => Promise<void>;

const MAX_PARTS = 10_000;
const MAX_TAG_GAP = 1024 * 1024;

/** Adds up the sizes that the archive declares before anything is unpacked; yauzl then holds each part to its size. */
export async function openArchive(bytes: Uint8Array): Promise<VisitPart> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  if (zip.entryCount > MAX_PARTS) throw new Error(`it has more than ${MAX_PARTS} parts`);
  const parts = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry);
    size += entry.uncompressedSize;
  }
  if (size > LIMITS.unpackedBytes) {
    const message = `The workbook is larger than ${LIMITS.unpackedBytes / 2 ** 20} MiB when unpacked. Split it, or save the sheet as CSV.`;
    throw new FileRefusal("FILE_PARSE", message, { limit: LIMITS.unpackedBytes });
  }
  return async (path, visitor) => {
    const entry = parts.get(path.toLowerCase());
    // No part is unpacked twice, however many sheets point to it.
    parts.delete(path.toLowerCase());
    if (entry) await visit(await zip.openReadStreamPromise(entry), visitor);
  };
}

async function visit(chunks: AsyncIterable<Uint8Array>, visitor: Visitor): Promise<void> {
  const parser = new SaxesParser();
  let depth = 0;
  let sinceTag = 0;
  parser.on("doctype", () => parser.fail("it has a DOCTYPE"));
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_NESTING) parser.fail(`it is nested more than ${MAX_NESTING} deep`);
    sinceTag = 0;
    visitor.open?.(localName(name), attributes);
  });
  parser.on("text", (text) => visitor.text?.(text));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("closetag", ({ name }) => {
    depth--;
    visitor.close?.(localName(name));
  });
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    parser.write(decoder.decode(chunk, { stream: true }));
    if (visitor.isDone?.()) return;
    sinceTag += chunk.length;
    if (sinceTag > MAX_TAG_GAP + chunk.length) parser.fail("a value is longer than any cell can be");
  }
  parser.close();
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
