import type { IncomingHttpHeaders } from "node:http";
import {
  getHeldEnvelope,
  getKeptWebhookBody,
  inboundContract,
  listDeliveries,
  listKeptWebhooks,
  type SignedBody,
  webhookRoutes as webhooks,
} from "@falaj/contracts/inbound";
import { SIGNATURE_HEADER } from "@falaj/peppol";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

/** The bytes go on untouched: only the inbound service holds the secrets. */
export function webhookRoutes({ calls }: Gateway): Served[] {
  const inbound = calls.to(inboundContract);
  return [
    serve(webhooks.inbound, async (request) => accepted(await inbound.acceptInbound(signed(request), request.caller))),
    serve(webhooks.receipt, async (request) => accepted(await inbound.acceptReceipt(signed(request), request.caller))),
    serve(webhooks.mls, async (request) => accepted(await inbound.acceptMls(signed(request), request.caller))),

    serve(listDeliveries, async ({ query, caller }) => ({
      status: 200,
      body: { items: await inbound.listDeliveries(query, caller) },
    })),
    serve(getHeldEnvelope, async ({ params, caller }) => download(await inbound.getHeldEnvelope(params, caller))),
    serve(listKeptWebhooks, async ({ query, caller }) => ({
      status: 200,
      body: { items: await inbound.listKeptWebhooks(query, caller) },
    })),
    serve(getKeptWebhookBody, async ({ params, caller }) => download(await inbound.getKeptWebhookBody(params, caller))),
  ];
}

function signed({ body, headers }: { body: Uint8Array; headers: IncomingHttpHeaders }): SignedBody {
  const signature = headers[SIGNATURE_HEADER];
  if (typeof signature !== "string") throw new HttpError(401, `missing ${SIGNATURE_HEADER}`);
  return { body, signature };
}

function accepted<Body>(body: Body | null): { status: 202; body: Body } {
  if (body === null) throw new HttpError(401, `invalid ${SIGNATURE_HEADER}`);
  return { status: 202, body };
}

function download(body: Uint8Array | null): { status: 200; body: Uint8Array; headers: Record<string, string> } {
  if (body === null) throw new HttpError(404, "Nothing is kept under this id.");
  return { status: 200, body, headers: { "content-type": "application/octet-stream" } };
}
