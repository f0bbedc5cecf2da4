import { hash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

const stretch = promisify<string, string, number, Buffer>(scrypt);
const HASH_BYTES = 32;

export interface PasswordHash {
  readonly salt: string;
  readonly scrypt: string;
}

export async function hashPassword(password: string): Promise<PasswordHash> {
  const salt = randomBytes(16).toString("hex");
  return { salt, scrypt: (await stretch(password, salt, HASH_BYTES)).toString("hex") };
}

export async function isPassword(password: string, kept: PasswordHash): Promise<boolean> {
  return timingSafeEqual(await stretch(password, kept.salt, HASH_BYTES), Buffer.from(kept.scrypt, "hex"));
}

/** A client's secret is 256 random bits, so it needs neither salt nor stretching. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret);
}

export function isSecret(secret: string, kept: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(secret)), Buffer.from(kept));
}
