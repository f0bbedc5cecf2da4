import { type EmbeddedFile, type Violation, violation } from "@falaj/invoice";
import { fieldOf } from "@falaj/ubl";
import type { XmlElement } from "@falaj/xml";
import type { Screening } from "../scanning/screening.ts";

/** UBL allows a file in many places that the canonical invoice does not know, and all of them travel. */
export function filesInDocument(element: XmlElement, found: EmbeddedFile[] = []): EmbeddedFile[] {
  if (element.name.endsWith("BinaryObject")) found.push({ field: fieldOf(element), base64: element.text });
  for (const child of element.children) filesInDocument(child, found);
  return found;
}

/** Files are scanned in turn. Many more would outlast the call's deadline, and the document would be tried for ever. */
const MOST_RECEIVED_FILES = 1000;

/** Why the scan refuses a received document's files, if it does. Our own limits on attachments do not bind a supplier. */
export async function objectionTo(files: readonly EmbeddedFile[], screening: Screening): Promise<string | undefined> {
  if (files.length > MOST_RECEIVED_FILES) return `more than ${MOST_RECEIVED_FILES} embedded files`;
  return (await infectedAmong(files, screening))[0]?.signature;
}

async function infectedAmong(
  files: readonly EmbeddedFile[],
  screening: Screening,
): Promise<{ field: string; signature: string }[]> {
  const infected = [];
  for (const { field, base64 } of files) {
    const signature = await screening.malwareIn(Buffer.from(base64, "base64"));
    if (signature) infected.push({ field, signature });
  }
  return infected;
}

export async function malwareViolations(files: readonly EmbeddedFile[], screening: Screening): Promise<Violation[]> {
  return (await infectedAmong(files, screening)).map(({ field, signature }) =>
    violation("ATTACHMENT_MALWARE", field, `The malware scan refused this file (${signature}). Remove it.`),
  );
}
