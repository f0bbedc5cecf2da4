import type { X509Certificate } from "node:crypto";
import { type Credential, commonNameOf } from "../pki/index.ts";
import { type Digest, digestOf } from "../xml/signature.ts";
import { encrypt } from "./encryption.ts";
import { type HttpBody, writeMultipart } from "./mime.ts";
import { newMessageId, writeSoap } from "./soap.ts";
import { type Routing, writeUserMessage } from "./user-message.ts";

/** A request, and what its receipt must repeat. */
export interface PackedMessage extends HttpBody {
  readonly messageId: string;
  readonly digests: readonly Digest[];
  readonly receiver: X509Certificate;
}

/** Signs and encrypts a gzipped envelope. Each call gives a new MessageId, since peers refuse one that they know. */
export async function packMessage(
  routing: Routing,
  gzipped: Buffer,
  signer: Credential,
  receiver: X509Certificate,
): Promise<PackedMessage> {
  const messageId = newMessageId();
  const uri = `cid:payload-${messageId}`;
  const [from = "", to = ""] = [signer.certificate, receiver].map(commonNameOf);
  const { bytes, header: encryption } = encrypt({ uri, bytes: gzipped }, receiver);
  const message = writeUserMessage({ ...routing, messageId, from, to, payloadUri: uri });
  const { xml, digests } = await writeSoap(message, signer, { digest: { uri, value: digestOf(gzipped) }, encryption });
  return { ...writeMultipart(xml, { uri, bytes }), messageId, digests, receiver };
}
