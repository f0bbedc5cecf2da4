import { randomUUID } from "node:crypto";
import { MIMEType } from "node:util";
import { Malformed } from "../xml/dom.ts";
import { SOAP_TYPE } from "./names.ts";

/** The body of a request or of an answer. */
export interface HttpBody {
  readonly contentType: string;
  readonly body: Uint8Array;
}

export interface Attachment {
  /** `cid:` and its Content-ID. */
  readonly uri: string;
  readonly bytes: Buffer;
}

interface Part extends Attachment {
  readonly type: string;
}

const MOST_PARTS = 8;
const LONGEST_HEADERS = 8192;
/** Node's time to read one grows with the square of its white space. */
const LONGEST_TYPE = 1024;

export function writeMultipart(soap: string, { uri, bytes }: Attachment): HttpBody {
  const boundary = randomUUID();
  const head = (type: string): string =>
    `--${boundary}\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: binary\r\n`;
  const before =
    `${head(`${SOAP_TYPE}; charset=UTF-8`)}\r\n${soap}\r\n` +
    `${head("application/octet-stream")}Content-ID: <${uri.slice("cid:".length)}>\r\n\r\n`;
  return {
    contentType: `multipart/related; boundary="${boundary}"; type="${SOAP_TYPE}"`,
    body: Buffer.concat([Buffer.from(before), bytes, Buffer.from(`\r\n--${boundary}--\r\n`)]),
  };
}

/** A SOAP envelope, bare or with attachments. */
export function readMime({ contentType, body }: HttpBody): { soap: Buffer; attachments: Attachment[] } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const { essence, params } = mediaTypeOf(contentType);
  if (essence === SOAP_TYPE) return { soap: bytes, attachments: [] };
  const boundary = params.get("boundary");
  if (essence !== "multipart/related" || !boundary) {
    throw new Malformed("Content-Type must be multipart/related, with a boundary.");
  }
  const [root, ...attachments] = split(bytes, boundary).map(readPart);
  if (!root || mediaTypeOf(root.type).essence !== SOAP_TYPE)
    throw new Malformed(`The first part must be ${SOAP_TYPE}.`);
  return { soap: root.bytes, attachments };
}

/** A `cid:` address may percent-encode what the header has plainly. */
export function isSameContent(uri: string, attachment: Attachment): boolean {
  const decoded = uri.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return uri === attachment.uri || decoded === attachment.uri;
}

function mediaTypeOf(header: string): MIMEType {
  if (header.length > LONGEST_TYPE) throw new Malformed("A Content-Type is too long.");
  try {
    return new MIMEType(header);
  } catch {
    throw new Malformed("A Content-Type is missing or cannot be read.");
  }
}

function split(bytes: Buffer, boundary: string): Buffer[] {
  const delimiter = Buffer.from(`\r\n--${boundary}`, "latin1");
  // The first delimiter needs no line before it.
  const opensBody = bytes.subarray(0, delimiter.length - 2).equals(delimiter.subarray(2));
  const parts: Buffer[] = [];
  let at = opensBody ? -2 : bytes.indexOf(delimiter);
  while (at !== -1 && parts.length <= MOST_PARTS) {
    const start = at + delimiter.length;
    if (bytes.toString("latin1", start, start + 2) === "--") return parts;
    at = bytes.indexOf(delimiter, start);
    parts.push(bytes.subarray(start, at));
  }
  throw new Malformed(at === -1 ? "The body does not end with its boundary." : "The body has too many parts.");
}

function readPart(part: Buffer): Part {
  const end = part.subarray(0, LONGEST_HEADERS).indexOf("\r\n\r\n");
  if (end === -1) throw new Malformed("A part's headers do not end.");
  const lines = part
    .toString("latin1", 0, end)
    .replace(/\r\n[ \t]/g, " ")
    .split("\r\n");
  const header = (name: string): string => {
    const [line = "", second] = lines.filter((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}:`));
    if (second) throw new Malformed(`A part has ${name} twice.`);
    return line.slice(name.length + 1).trim();
  };
  if (!/^(binary|[78]bit|)$/i.test(header("Content-Transfer-Encoding"))) {
    throw new Malformed("Content-Transfer-Encoding must be binary.");
  }
  const uri = `cid:${header("Content-ID").replace(/^<|>$/g, "")}`;
  return { uri, type: header("Content-Type"), bytes: part.subarray(end + 4) };
}
