import {
  createCipheriv,
  createDecipheriv,
  type KeyObject,
  publicEncrypt,
  randomBytes,
  subtle,
  type webcrypto,
  type X509Certificate,
} from "node:crypto";
import type { Credential } from "../pki/index.ts";
import { attributeOf, bytesOf, childOf, optionalChild } from "../xml/dom.ts";
import { DS, demandAlgorithm, SHA256 } from "../xml/signature.ts";
import { EbmsError, failingAs } from "./errors.ts";
import { type Attachment, isSameContent } from "./mime.ts";
import { SWA, XENC, XENC11 } from "./names.ts";
import { type Soap, tokenOf, writeToken } from "./soap.ts";

const RSA_OAEP = `${XENC11}rsa-oaep`;
const MGF1_SHA256 = `${XENC11}mgf1sha256`;
const AES_128_GCM = `${XENC11}aes128-gcm`;
const CONTENT_ONLY = `${SWA}Attachment-Content-Only`;
const [KEY_BYTES, IV_BYTES, TAG_BYTES] = [16, 12, 16];
const OAEP = { name: "RSA-OAEP", hash: "SHA-256" };
const unwrappingKeys = new WeakMap<KeyObject, Promise<webcrypto.CryptoKey>>();

/** Gives the ciphertext, and the elements that describe it in the Security header. */
export function encrypt({ uri, bytes }: Attachment, receiver: X509Certificate): { bytes: Buffer; header: string } {
  const [key, iv] = [randomBytes(KEY_BYTES), randomBytes(IV_BYTES)];
  const cipher = createCipheriv("aes-128-gcm", key, iv);
  const wrapped = publicEncrypt({ key: receiver.publicKey, oaepHash: "sha256" }, key).toString("base64");
  const { token, pointer } = writeToken("receiver", receiver);
  const namespaces = `xmlns:xenc="${XENC}" xmlns:ds="${DS}"`;
  const encryptedKey =
    `<xenc:EncryptedKey ${namespaces} Id="key"><xenc:EncryptionMethod Algorithm="${RSA_OAEP}">` +
    `<ds:DigestMethod Algorithm="${SHA256}"/><xenc11:MGF xmlns:xenc11="${XENC11}" Algorithm="${MGF1_SHA256}"/>` +
    `</xenc:EncryptionMethod><ds:KeyInfo>${pointer}</ds:KeyInfo>` +
    `<xenc:CipherData><xenc:CipherValue>${wrapped}</xenc:CipherValue></xenc:CipherData>` +
    `<xenc:ReferenceList><xenc:DataReference URI="#data"/></xenc:ReferenceList></xenc:EncryptedKey>`;
  const encryptedData =
    `<xenc:EncryptedData ${namespaces} Id="data" MimeType="application/gzip" Type="${CONTENT_ONLY}">` +
    `<xenc:EncryptionMethod Algorithm="${AES_128_GCM}"/><ds:KeyInfo><wsse:SecurityTokenReference ` +
    `xmlns:wsse11="http://docs.oasis-open.org/wss/oasis-wss-wssecurity-secext-1.1.xsd" ` +
    `wsse11:TokenType="http://docs.oasis-open.org/wss/oasis-wss-soap-message-security-1.1#EncryptedKey">` +
    `<wsse:Reference URI="#key"/></wsse:SecurityTokenReference></ds:KeyInfo>` +
    `<xenc:CipherData><xenc:CipherReference URI="${uri}"><xenc:Transforms>` +
    `<ds:Transform Algorithm="${SWA}Attachment-Ciphertext-Transform"/>` +
    `</xenc:Transforms></xenc:CipherReference></xenc:CipherData></xenc:EncryptedData>`;
  return {
    bytes: Buffer.concat([iv, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]),
    header: token + encryptedKey + encryptedData,
  };
}

/** Every failure gives one error in the same words, so that none tells anything about our key. */
export async function decrypt(
  soap: Soap,
  attachment: Attachment,
  ours: readonly Credential[],
): Promise<{ bytes: Buffer; credential: Credential }> {
  const { wrapped, named } = failingAs("PolicyNoncompliance", () => readEncryption(soap, attachment));
  // A sender may also name the certificate without carrying it. Then each of our keys is tried.
  for (const credential of ours.filter(({ certificate }) => named?.raw.equals(certificate.raw) ?? true)) {
    const bytes = decipher(attachment.bytes, await unwrap(wrapped, credential.key));
    if (bytes) return { bytes, credential };
  }
  throw new EbmsError("FailedDecryption", "The payload could not be decrypted.");
}

function readEncryption(soap: Soap, attachment: Attachment): { wrapped: Buffer; named: X509Certificate | undefined } {
  const key = optionalChild(soap.security, XENC, "EncryptedKey");
  const data = optionalChild(soap.security, XENC, "EncryptedData");
  if (!key || !data) throw new EbmsError("PolicyNoncompliance", "The payload must be encrypted.");
  const method = childOf(key, XENC, "EncryptionMethod");
  demandAlgorithm(method, "The key's EncryptionMethod", RSA_OAEP);
  demandAlgorithm(optionalChild(method, DS, "DigestMethod"), "The key's DigestMethod", SHA256);
  demandAlgorithm(optionalChild(method, XENC11, "MGF"), "MGF", MGF1_SHA256);
  demandAlgorithm(childOf(data, XENC, "EncryptionMethod"), "The payload's EncryptionMethod", AES_128_GCM);
  const uri = attributeOf(childOf(data, XENC, "CipherData", "CipherReference"), "URI");
  if (attributeOf(data, "Type") !== CONTENT_ONLY || !isSameContent(uri, attachment)) {
    throw new EbmsError("PolicyNoncompliance", "EncryptedData must stand for the content of the attachment.");
  }
  return { wrapped: bytesOf(childOf(key, XENC, "CipherData", "CipherValue")), named: tokenOf(soap, key) };
}

/** A key that does not unwrap becomes a random one, so that it fails where a wrong key would, and no sooner. */
async function unwrap(wrapped: Buffer, key: KeyObject): Promise<Buffer> {
  const decoy = randomBytes(KEY_BYTES);
  const unwrapped = await subtle.decrypt(OAEP, await unwrappingKeyOf(key), wrapped).catch(() => undefined);
  return unwrapped?.byteLength === KEY_BYTES ? Buffer.from(unwrapped) : decoy;
}

/** Only Web Crypto decrypts on the thread pool. */
function unwrappingKeyOf(key: KeyObject): Promise<webcrypto.CryptoKey> {
  const imported =
    unwrappingKeys.get(key) ??
    subtle.importKey("pkcs8", key.export({ type: "pkcs8", format: "der" }), OAEP, false, ["decrypt"]);
  unwrappingKeys.set(key, imported);
  return imported;
}

function decipher(bytes: Buffer, key: Buffer): Buffer | undefined {
  if (bytes.length < IV_BYTES + TAG_BYTES) return undefined;
  const cipher = createDecipheriv("aes-128-gcm", key, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
  const plain = cipher.setAuthTag(bytes.subarray(-TAG_BYTES)).update(bytes.subarray(IV_BYTES, -TAG_BYTES));
  try {
    cipher.final();
    return plain;
  } catch {
    return undefined;
  }
}
