import type { X509Certificate } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Credential, commonNameOf, type Trust } from "../pki/index.ts";
import { elementsIn, Malformed, optionalChild, textOf } from "../xml/dom.ts";
import { DS, digestOf, type Reference, readSignature } from "../xml/signature.ts";
import { decrypt } from "./encryption.ts";
import { EbmsError, type ErrorName, failingAs } from "./errors.ts";
import { type Attachment, type HttpBody, isSameContent, readMime } from "./mime.ts";
import { readSoap, type Soap, tokenOf, verifySoap } from "./soap.ts";
import { messageIdIn, readUserMessage, type UserMessage } from "./user-message.ts";

export interface AccessPointKeys {
  /** The first signs. Any of them decrypts, which is what a rollover needs. */
  readonly credentials: readonly [Credential, ...Credential[]];
  readonly trust: Trust;
}

export interface OpenedMessage extends UserMessage {
  readonly kind: "opened";
  readonly envelope: Buffer;
  readonly references: readonly Reference[];
  /** The one that the sender knows us by, and that must therefore sign the answer. */
  readonly credential: Credential;
}

export interface RefusedMessage {
  readonly kind: "refused";
  readonly error: ErrorName;
  readonly detail: string;
  readonly messageId?: string | undefined;
}

/** Its signer's revocation could not be checked. It may be good, so its sender must try again. */
interface UncheckedMessage {
  readonly kind: "unchecked";
  readonly reason: string;
}

/** Room for the largest invoice that Falaj admits, and its envelope. */
export const LARGEST_ENVELOPE = 24 * 2 ** 20;

/** Verifies and decrypts a request. Our key is used only once a trusted access point is known to have signed it. */
export async function openMessage(
  request: HttpBody,
  { credentials, trust }: AccessPointKeys,
): Promise<OpenedMessage | RefusedMessage | UncheckedMessage> {
  let messageId: string | undefined;
  try {
    const mime = failingAs("MimeInconsistency", () => readMime(request));
    const soap = failingAs("InvalidHeader", () => readSoap(mime.soap));
    messageId = failingAs("InvalidHeader", () => messageIdIn(soap.messaging));
    const { signer, references, attached } = failingAs("FailedAuthentication", () => authenticate(soap));
    const standing = await trust.check(signer);
    if (standing.kind === "unchecked") return standing;
    if (standing.kind === "untrusted") throw new EbmsError("FailedAuthentication", standing.reason);

    const message = failingAs("InvalidHeader", () => readUserMessage(soap.messaging));
    if (message.from !== commonNameOf(signer)) {
      throw new EbmsError("FailedAuthentication", "From must be the common name of the signer's certificate.");
    }
    const attachment = payloadOf(soap, message, mime.attachments);
    const { bytes, credential } = await decrypt(soap, attachment, credentials);
    if (message.to !== commonNameOf(credential.certificate)) {
      throw new EbmsError("ProcessingModeMismatch", "To must be the common name of the receiver's certificate.");
    }
    const [reference, another] = attached;
    if (!reference || another || !isSameContent(reference.uri, attachment) || reference.value !== digestOf(bytes)) {
      throw new EbmsError("FailedAuthentication", "The signature does not cover this payload.");
    }
    return { kind: "opened", ...message, envelope: await decompress(bytes), references, credential };
  } catch (error) {
    if (!(error instanceof EbmsError)) throw error;
    return { kind: "refused", error: error.error, detail: error.message, messageId };
  }
}

function authenticate(soap: Soap): {
  signer: X509Certificate;
  references: readonly Reference[];
  attached: Reference[];
} {
  const element = optionalChild(soap.security, DS, "Signature");
  if (!element) throw new EbmsError("PolicyNoncompliance", "The message must be signed.");
  const signature = readSignature(element);
  const signer = tokenOf(soap, element);
  if (!signer) throw new Malformed("The message must carry its signer's certificate, as a BinarySecurityToken.");
  return { signer, references: signature.references, attached: verifySoap(soap, signature, signer) };
}

function payloadOf({ body }: Soap, { payloadUri }: UserMessage, [first, second]: readonly Attachment[]): Attachment {
  if (elementsIn(body).length > 0 || textOf(body))
    throw new EbmsError("ValueInconsistent", "The SOAP Body must be empty.");
  if (second) throw new EbmsError("MimeInconsistency", "A message has one attachment.");
  if (first && isSameContent(payloadUri, first)) return first;
  throw new EbmsError("ExternalPayloadError", "PartInfo points at no attachment.");
}

function decompress(bytes: Buffer): Promise<Buffer> {
  return promisify(gunzip)(bytes, { maxOutputLength: LARGEST_ENVELOPE }).catch(() => {
    throw new EbmsError(
      "DecompressionFailure",
      `The payload must be gzip, of at most ${LARGEST_ENVELOPE} bytes unpacked.`,
    );
  });
}
