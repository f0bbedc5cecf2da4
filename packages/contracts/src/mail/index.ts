import { Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { route } from "../routes.ts";
import { Closed, ErrorBody, ListOf, Variant } from "../schemas.ts";
import { Violations } from "../violations.ts";
import { Mail, SandboxMail } from "./schemas.ts";

export * from "./schemas.ts";

const ofDocument = { tenantId: Type.String(), integrationId: Type.String() };

export const mailContract = {
  service: "notifier",
  calls: {
    /** A mail to this address that is still waiting is not doubled. */
    queueMail: call(
      Type.Object({ ...ofDocument, actor: Type.String(), to: Type.String() }),
      Type.Union([Variant("queued", { mail: Mail }), Variant("conflict", { reason: Type.String() })]),
    ),
    listMails: call(Type.Object(ofDocument), Type.Array(Mail), { deadlineMs: 2000 }),
    listSandboxMail: call(Type.Object({ limit: Type.Integer() }), Type.Array(SandboxMail)),
  },
} as const;

export const mailDocument = route({
  id: "mailDocument",
  method: "POST",
  path: "/documents/{integrationId}/email",
  access: "submit",
  tag: "Documents",
  summary: "Mail an issued document's PDF",
  description: "The document's `emails` follow it.",
  params: Type.Object({ integrationId: Type.String() }),
  body: {
    json: Closed({
      to: Type.Optional(Type.String({ description: "Default: the buyer's contact address, or else the partner's." })),
    }),
    isOptional: true,
  },
  responses: { 202: Mail, 404: ErrorBody, 409: ErrorBody, 422: Violations },
});

export const listSandboxMail = route({
  id: "listSandboxMail",
  method: "GET",
  path: "/ops/sandbox/mail",
  access: "operator",
  tag: "Sandbox",
  summary: "List the mail that the sandbox kept in place of sending it, newest first",
  query: Type.Object({ limit: Type.Integer({ minimum: 1, maximum: 1000, default: 100 }) }),
  responses: { 200: ListOf(SandboxMail), 404: ErrorBody },
});
