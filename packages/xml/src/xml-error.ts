export type XmlErrorKind = "malformed" | "encoding" | "doctype" | "too-deep" | "too-large";

/** Why a document could not be read. The message is for whoever sent it, and names the line. */
export class XmlError extends Error {
  override readonly name = "XmlError";
  readonly kind: XmlErrorKind;
  readonly line: number;

  constructor(kind: XmlErrorKind, line: number, reason: string) {
    super(`Line ${line}: ${reason}`);
    this.kind = kind;
    this.line = line;
  }
}
