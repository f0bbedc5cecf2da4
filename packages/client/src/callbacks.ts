import { createHmac, timingSafeEqual } from "node:crypto";
import type { CallbackEvent } from "@falaj/contracts/callbacks";

export interface CallbackRequest {
  /** Exactly as it came. JSON that was parsed and written again does not verify. */
  readonly body: Uint8Array | string;
  /** Node's headers, or a `Headers` object. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>> | { get(name: string): string | null };
  /** Give the old and the new one while you rotate it. */
  readonly secret: string | readonly string[];
  /** Default: five minutes. */
  readonly toleranceSeconds?: number;
}

export type CallbackVerdict =
  | { readonly valid: true; readonly event: CallbackEvent }
  | { readonly valid: false; readonly reason: "signature" | "timestamp" | "event-id" };

/** Checks the signature before anything is parsed, then the timestamp's freshness and the event's id. */
export function verifyCallback({ body, headers, secret, toleranceSeconds = 300 }: CallbackRequest): CallbackVerdict {
  const secrets = [secret].flat();
  if (!secrets.every(Boolean)) throw new TypeError("verifyCallback needs the secret that PUT /callbacks gave.");
  if (typeof body !== "string" && !ArrayBuffer.isView(body)) {
    throw new TypeError("verifyCallback needs the raw body, as bytes or text, before any JSON parser has read it.");
  }
  const timestamp = headerOf(headers, "x-svc-timestamp");
  const signature = Buffer.from(headerOf(headers, "x-svc-signature"));
  const isSignedWith = (key: string): boolean => {
    const expected = Buffer.from(
      `sha256=${createHmac("sha256", key).update(`${timestamp}.`).update(body).digest("hex")}`,
    );
    return expected.length === signature.length && timingSafeEqual(expected, signature);
  };
  if (!secrets.some(isSignedWith)) return { valid: false, reason: "signature" };

  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= toleranceSeconds;
  if (!isFresh) return { valid: false, reason: "timestamp" };
  const event: CallbackEvent = JSON.parse(typeof body === "string" ? body : new TextDecoder().decode(body));
  return event.id === headerOf(headers, "x-svc-event-id")
    ? { valid: true, event }
    : { valid: false, reason: "event-id" };
}

function headerOf(headers: CallbackRequest["headers"], name: string): string {
  if (typeof headers.get === "function") return headers.get(name) ?? "";
  return String(Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? "");
}
