import { type Static, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ErrorBody, OneOf } from "../schemas.ts";

const signed =
  "`x-svc-signature` is `sha256=` and the lower-case hex HMAC-SHA256 of the body, keyed with this webhook's secret. " +
  "202 means that the body is stored. One that makes no sense is kept for operators.";

const BackendTxId = Type.String({ description: "The SBDH instance identifier of the transmission." });

export const Resolution = Type.Object({
  resolution: OneOf(["recorded", "pending", "unresolved"], {
    description: "From the body alone: `pending` if it is not terminal, `unresolved` without a known outcome.",
  }),
});
export type Resolution = Static<typeof Resolution>["resolution"];

const common = { method: "POST", access: "webhook", tag: "Webhooks", description: signed } as const;

export const webhookRoutes = {
  inbound: route({
    ...common,
    id: "notifyInboundDocument",
    path: "/inbound/webhook",
    summary: "Announce a document from the network",
    body: {
      bytes: {
        "application/json": Type.Object({
          backendTxId: BackendTxId,
          document: Type.Optional(
            Type.String({ description: "The envelope in base64. Without it, the access point is asked for it." }),
          ),
        }),
      },
    },
    responses: { 202: Type.Object({ jobId: Type.String() }), 401: ErrorBody },
  }),
  receipt: route({
    ...common,
    id: "notifyTransportReceipt",
    path: "/outbound/receipt/webhook",
    summary: "Report the AS4 state of a transmission",
    body: {
      bytes: {
        "application/json": Type.Object({
          backendTxId: BackendTxId,
          terminal: Type.Boolean(),
          outcome: Type.Optional(OneOf(["success", "failure"])),
          state: Type.Optional(Type.String()),
          detail: Type.Optional(Type.String()),
        }),
      },
    },
    responses: { 202: Resolution, 401: ErrorBody },
  }),
  mls: route({
    ...common,
    id: "notifyMls",
    path: "/reporting/mls/webhook",
    summary: "Pass on the answer of the tax authority or of a receiver",
    body: {
      bytes: {
        "application/json": Type.Object({
          backendTxId: BackendTxId,
          messageId: Type.String(),
          outcome: OneOf(["POSITIVE", "NEGATIVE"]),
          evidence: Type.Optional(Type.String({ description: "With it, a NEGATIVE outcome overturns a success." })),
        }),
        "application/xml": Type.String({ description: "A Peppol MLS, bare or in its envelope." }),
      },
    },
    responses: { 202: Resolution, 401: ErrorBody },
  }),
};

export type Webhook = keyof typeof webhookRoutes;
