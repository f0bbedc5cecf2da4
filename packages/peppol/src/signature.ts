import { createHmac } from "node:crypto";
import { isSameSecret } from "@falaj/platform";

export const SIGNATURE_HEADER = "x-svc-signature";

export function signWebhook(body: Uint8Array | string, secret: string): string {
  return `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
}

/** Any of the secrets will do, so that the old and the new one both work during a rotation. */
export function isSignedWebhook(body: Uint8Array, signature: string | undefined, secrets: readonly string[]): boolean {
  return secrets.some((secret) => isSameSecret(signature ?? "", signWebhook(body, secret)));
}
