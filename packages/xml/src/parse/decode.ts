import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { Source } from "../source.ts";
import { XmlError } from "../xml-error.ts";

// Loaded on first use: nearly all XML is UTF-8, and these take longer to load than a document takes to check.
const load = createRequire(import.meta.url);
const iconv = (): typeof import("iconv-lite") => load("iconv-lite");
const detector = (): typeof import("jschardet") => load("jschardet");

const DECLARED_ENCODING = /^<\?xml\s[^>]*?encoding\s*=\s*["']([\w.-]+)["']/;

/** The text of an XML file in any encoding, without its byte-order mark. */
export function decodeXml(input: string | Uint8Array): string {
  const text =
    typeof input === "string" ? input : decodeBytes(Buffer.from(input.buffer, input.byteOffset, input.length));
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

function decodeBytes(bytes: Buffer): string {
  const encoding = encodingOf(bytes.subarray(0, 256));
  if (encoding === "UTF-8" && isUtf8(bytes)) return bytes.toString();
  if (!iconv().encodingExists(encoding)) refuse(1, `the encoding ${encoding} is not known. Save the file as UTF-8.`);
  const text = iconv().decode(bytes, encoding);
  if (!/^\s*</.test(text) && encoding !== "UTF-8")
    refuse(1, `the file says that it is ${encoding}, but it is not. Declare UTF-8 instead.`);
  // In UTF-16 this character is the file's own. Elsewhere it stands for bytes that mean nothing.
  const lost = encoding === "UTF-16" ? -1 : text.indexOf("\uFFFD");
  if (lost < 0) return text;
  const reason = `the file is not valid ${encoding}. Save it as UTF-8, or name its encoding in the XML declaration.`;
  return refuse(new Source(text).lineAt(lost), reason);
}

/** The declaration names it, unless it is itself in wide characters, whose byte order the decoder finds. */
function encodingOf(head: Buffer): string {
  const name = head.subarray(0, 4).includes(0)
    ? detector().detect(head).encoding?.slice(0, "UTF-16".length)
    : DECLARED_ENCODING.exec(head.toString("latin1"))?.[1];
  return name?.toUpperCase() ?? "UTF-8";
}

function refuse(line: number, reason: string): never {
  throw new XmlError("encoding", line, reason);
}
