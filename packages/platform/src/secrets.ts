import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";
import { sha256Of } from "./hashes.ts";

/** Encrypts secrets at rest. `owner` binds a secret to its row, so that it cannot be moved to another tenant's. */
export interface Vault {
  seal(secret: string, owner: string): Buffer;
  /** Undefined when no key fits. */
  open(sealed: Uint8Array, owner: string): string | undefined;
  /** The secret under the first key, if it is under another of the vault's. */
  reseal(sealed: Uint8Array, owner: string): Buffer | undefined;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** AES-256-GCM. The first key seals and any key opens, so a key is rotated by putting the new one first. */
export function createVault(secrets: readonly string[]): Vault {
  const keys = secrets.map((secret) => Buffer.from(hkdfSync("sha256", secret, "", "falaj secrets at rest", 32)));
  const seal = (secret: string, owner: string): Buffer => {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", keys[0] as Buffer, nonce).setAAD(Buffer.from(owner));
    return Buffer.concat([nonce, cipher.update(secret, "utf8"), cipher.final(), cipher.getAuthTag()]);
  };
  return {
    seal,
    open: (sealed, owner) => openWithAny(keys, sealed, owner),
    reseal: (sealed, owner) => {
      const secret = openWithAny(keys.slice(1), sealed, owner);
      return secret === undefined ? undefined : seal(secret, owner);
    },
  };
}

function openWithAny(keys: readonly Buffer[], sealed: Uint8Array, owner: string): string | undefined {
  return keys.map((key) => openWith(key, sealed, owner)).find((secret) => secret !== undefined);
}

function openWith(key: Buffer, sealed: Uint8Array, owner: string): string | undefined {
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, sealed.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(owner)).setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256Of(given)), Buffer.from(sha256Of(secret)));
}
