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

export async function infectedAmong(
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
