import { isBlank } from "../model/blanks.ts";
import type { Attachment, Invoice } from "../model/invoice.ts";
import { type Violation, violation } from "../violation.ts";
import { quoted } from "./value-form.ts";

const MAX_ATTACHMENTS = 10;
const MAX_EMBEDDED_BYTES = 512 * 1024;
const MAX_URI_LENGTH = 2048;

const MIME_CODES = [
  "application/pdf",
  "text/csv",
  "application/xml",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  "application/vnd.oasis.opendocument.spreadsheet",
];

/** The rule pack lists these, so they are received; they may not be issued. */
const IMAGE_MIME_CODES = ["image/png", "image/jpeg"];

/** As XML Schema has it: the bits that padding leaves over are zero. */
const BASE64 = /^[A-Za-z0-9+/]+(?:(?<=[AQgw])==|(?<=[AEIMQUYcgkosw048])=)?$/;

export interface EmbeddedFile {
  readonly field: string;
  readonly base64: string;
}

export function embeddedFilesOf({ attachments = [] }: Invoice): EmbeddedFile[] {
  return attachments.flatMap(({ embedded }, index) =>
    embedded?.content ? [{ field: `attachments[${index}].embedded.content`, base64: embedded.content }] : [],
  );
}

export function attachmentViolations(invoice: Invoice): Violation[] {
  const { attachments = [] } = invoice;
  return [
    ...countViolations(attachments.length),
    ...attachments.flatMap((attachment, index) => [...checkAttachment(attachment, `attachments[${index}]`)]),
    ...sizeViolations(embeddedFilesOf(invoice)),
  ];
}

/** The two limits alone, for UBL, which can hold files in places that `attachments` does not show. */
export function embeddedFileViolations(files: readonly EmbeddedFile[]): Violation[] {
  return [...countViolations(files.length), ...sizeViolations(files)];
}

function countViolations(count: number): Violation[] {
  const message = `There are ${count} attachments. At most ${MAX_ATTACHMENTS} are allowed.`;
  return count > MAX_ATTACHMENTS ? [violation("ATTACHMENT_COUNT", "attachments", message)] : [];
}

function* checkAttachment({ id, description, embedded, externalUri }: Attachment, at: string): Generator<Violation> {
  if (isBlank(id)) yield violation("ATTACHMENT_ID", `${at}.id`, "Give the attachment an id that is not blank.");
  if (description !== undefined && isBlank(description)) {
    yield violation(
      "ATTACHMENT_DESCRIPTION_BLANK",
      `${at}.description`,
      "Write a description, or leave the field out.",
    );
  }
  if (embedded) yield* checkEmbedded(embedded, `${at}.embedded`);
  if (externalUri !== undefined && !isWebAddress(externalUri)) {
    const message = `Give an absolute http or https address of at most ${MAX_URI_LENGTH} characters.`;
    yield violation("ATTACHMENT_URI", `${at}.externalUri`, message);
  }
}

function* checkEmbedded(file: NonNullable<Attachment["embedded"]>, at: string): Generator<Violation> {
  const { content = "", mimeCode = "", filename } = file;
  if (IMAGE_MIME_CODES.includes(mimeCode)) {
    const message = "An image cannot be attached. Convert it to PDF, or link to it with externalUri.";
    yield violation("ATTACHMENT_IMAGE_REFUSED", `${at}.mimeCode`, message);
  } else if (!MIME_CODES.includes(mimeCode)) {
    yield violation(
      "ATTACHMENT_MIME",
      `${at}.mimeCode`,
      `Use one of ${MIME_CODES.join(", ")}, not ${quoted(mimeCode)}.`,
    );
  }
  if (isBlank(filename)) {
    yield violation("ATTACHMENT_FILENAME", `${at}.filename`, "Give the file a name that is not blank.");
  }
  if (!isBase64(content)) {
    const message = "Give the file's bytes as standard base64: not empty, with padding, and without line breaks.";
    yield violation("ATTACHMENT_CONTENT", `${at}.content`, message);
  }
}

function isBase64(content: string): boolean {
  return content.length % 4 === 0 && BASE64.test(content);
}

function isWebAddress(uri: string): boolean {
  return uri.length <= MAX_URI_LENGTH && /^https?:\/\/[^\s/]\S*$/i.test(uri) && URL.canParse(uri);
}

function sizeViolations(files: readonly EmbeddedFile[]): Violation[] {
  let total = 0;
  for (const { field, base64 } of files) {
    total += Buffer.byteLength(base64.replace(/\s+/g, ""), "base64");
    if (total <= MAX_EMBEDDED_BYTES) continue;
    const message = `With this file the embedded files total ${total} bytes. At most ${MAX_EMBEDDED_BYTES} are allowed: link to it with externalUri.`;
    return [violation("ATTACHMENT_SIZE", field, message)];
  }
  return [];
}
