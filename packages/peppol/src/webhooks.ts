import { type Webhook, webhookRoutes } from "@falaj/contracts/inbound";
import { messageOf, Unavailable } from "@falaj/platform";
import { readMls } from "@falaj/ubl/mls";
import { Pool } from "undici";
import { SIGNATURE_HEADER, signWebhook } from "./signature.ts";

export interface WebhookSender {
  /** Sends bytes as XML and anything else as JSON. Rejects with `Unavailable` unless the gateway has stored it. */
  post(webhook: Webhook, body: Uint8Array | object): Promise<void>;
  close(): Promise<void>;
}

/** Where an envelope from the network belongs, and what is posted there. */
export function webhookFor(
  backendTxId: string,
  envelope: Uint8Array,
): { webhook: "inbound" | "mls"; content: Uint8Array | object } {
  if (readMls(envelope).kind === "mls") return { webhook: "mls", content: envelope };
  return { webhook: "inbound", content: { backendTxId, document: Buffer.from(envelope).toString("base64") } };
}

const DEADLINE_MS = 20_000;

/** Calls a gateway's webhooks, signing with the first secret of each. */
export function webhookSender(gatewayUrl: string, secrets: Partial<Record<Webhook, readonly string[]>>): WebhookSender {
  const { origin, pathname } = new URL(gatewayUrl);
  const pool = new Pool(origin, { connections: 32, headersTimeout: DEADLINE_MS, bodyTimeout: DEADLINE_MS });
  return {
    post: async (webhook, content) => {
      const isXml = content instanceof Uint8Array;
      const body = isXml ? content : JSON.stringify(content);
      const path = pathname.replace(/\/$/, "") + webhookRoutes[webhook].path;
      const headers = {
        "content-type": isXml ? "application/xml" : "application/json",
        [SIGNATURE_HEADER]: signWebhook(body, secrets[webhook]?.[0] ?? ""),
      };
      const response = await pool.request({ method: "POST", path, headers, body }).catch((cause: unknown) => {
        throw new Unavailable(`The gateway is not answering: ${messageOf(cause)}`, { cause });
      });
      await response.body.dump();
      if (response.statusCode !== 202) throw new Unavailable(`${path} answered ${response.statusCode}.`);
    },
    close: () => pool.close(),
  };
}
