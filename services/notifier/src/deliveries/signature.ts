import { createHmac } from "node:crypto";

export interface Callback {
  readonly eventId: string;
  readonly body: string;
}

/** Each attempt is signed anew, so that a retry falls within the receiver's freshness window. */
export function signedHeaders({ eventId, body }: Callback, secret: string, now: Date): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const signature = createHmac("sha256", secret).update(`${timestamp}.`).update(body).digest("hex");
  return { "x-svc-event-id": eventId, "x-svc-timestamp": timestamp, "x-svc-signature": `sha256=${signature}` };
}
