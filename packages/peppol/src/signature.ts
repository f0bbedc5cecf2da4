import { createHmac, timingSafeEqual } from "node:crypto";

export const SIGNATURE_HEADER = "x-svc-signature";

export function signWebhook(body: Uint8Array | string, secret: string): string {
  return `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
}

/** Any of the secrets will do, so that the old and the new one both work during a rotation. */
export function isSignedWebhook(body: Uint8Array, signature: string | undefined, secrets: readonly string[]): boolean {
  const given = Buffer.from(signature ?? "");
  return secrets.some((secret) => {
    const expected = Buffer.from(signWebhook(body, secret));
    return given.length === expected.length && timingSafeEqual(given, expected);
  });
}
