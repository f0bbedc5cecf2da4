import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { sha256 } from "./record.ts";

export interface Signer {
  readonly keyId: string;
  readonly privateKey: KeyObject;
}

/** What is signed: a purpose, so that no signature can stand for another kind, and then one fact a line. */
export type Statement = readonly [purpose: string, ...facts: (string | number)[]];

export function keyIdOf(publicKey: KeyObject): string {
  return sha256(publicKey.export({ type: "spki", format: "der" })).slice(0, 16);
}

/** The key's SubjectPublicKeyInfo in base64: the line between a PEM file's first and last. */
export function publicKeyText(publicKey: KeyObject): string {
  return publicKey.export({ type: "spki", format: "der" }).toString("base64");
}

/** Reads an Ed25519 public key, as PEM or as `publicKeyText`. */
export function readPublicKey(text: string): KeyObject | undefined {
  try {
    const der = Buffer.from(text.replace(/-----(BEGIN|END) PUBLIC KEY-----/g, ""), "base64");
    const key = createPublicKey({ key: der, format: "der", type: "spki" });
    return key.asymmetricKeyType === "ed25519" ? key : undefined;
  } catch {
    return undefined;
  }
}

function bytesOf(statement: Statement): Buffer {
  return Buffer.from(`${statement.join("\n")}\n`);
}

export function signatureOf(statement: Statement, { privateKey }: Signer): string {
  return sign(null, bytesOf(statement), privateKey).toString("base64");
}

export function isSignedBy(publicKey: KeyObject, statement: Statement, signature: string): boolean {
  const bytes = Buffer.from(signature, "base64");
  // Decoding forgives stray characters and spare bits, which would let a changed signature pass.
  return bytes.toString("base64") === signature && verify(null, bytesOf(statement), publicKey, bytes);
}
