import { type EmbeddedFile, type Violation, violation } from "@falaj/invoice";
import type { Screening } from "../scanning/screening.ts";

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
