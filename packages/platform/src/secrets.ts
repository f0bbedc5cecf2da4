import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";
import { sha256Of } from "./hashes.ts";
import { SettingsError } from "./settings/setting.ts";

/** Encrypts secrets at rest. `owner` binds a secret to its row, so that it cannot be moved to another tenant's. */
export interface Vault {
  seal(secret: string, owner: string): Buffer;
  open(sealed: Uint8Array, owner: string): string;
}

const nonceBytes = 12;
const tagBytes = 16;

/** AES-256-GCM. The first key seals and any key opens, so a key is rotated by putting the new one first. */
export function createVault(secrets: readonly string[]): Vault {
  const keys = secrets.map((secret) => Buffer.from(hkdfSync("sha256", secret, "", "falaj secrets at rest", 32)));
  return {
    seal: (secret, owner) => {
      const nonce = randomBytes(nonceBytes);
      const cipher = createCipheriv("aes-256-gcm", keys[0] as Buffer, nonce).setAAD(Buffer.from(owner));
      return Buffer.concat([nonce, cipher.update(secret, "utf8"), cipher.final(), cipher.getAuthTag()]);
    },
    open: (sealed, owner) => {
      for (const key of keys) {
        const secret = openWith(key, sealed, owner);
        if (secret !== undefined) return secret;
      }
      throw new SettingsError("FALAJ_ENCRYPTION_KEY does not hold the key that sealed a stored secret.");
    },
  };
}

function openWith(key: Buffer, sealed: Uint8Array, owner: string): string | undefined {
  const decipher = createDecipheriv("aes-256-gcm", key, sealed.subarray(0, nonceBytes));
  decipher.setAAD(Buffer.from(owner)).setAuthTag(sealed.subarray(-tagBytes));
  try {
    return Buffer.concat([decipher.update(sealed.subarray(nonceBytes, -tagBytes)), decipher.final()]).toString();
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
