import { randomBytes } from "node:crypto";
import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWK } from "jose";
import { readPrivateFile, writePrivateFile } from "./private-file.ts";

export interface Keys {
  readonly signing: JWK;
  readonly cookies: string;
}

/** Made at the first start and kept, so that tokens outlive a restart. */
export async function loadKeys(path: string): Promise<Keys> {
  const kept = readPrivateFile<Keys>(path);
  if (kept) return kept;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const jwk = await exportJWK(privateKey);
  const keys = {
    signing: { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: "RS256", use: "sig" },
    cookies: randomBytes(32).toString("base64url"),
  };
  writePrivateFile(path, keys);
  return keys;
}
