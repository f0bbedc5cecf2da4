import { type Static, Type } from "@sinclair/typebox";
import { machineScopes } from "../principals/index.ts";
import { route } from "../routes.ts";
import { ErrorBody, ListOf, OneOf, Timestamp } from "../schemas.ts";
import { Violations } from "../violations.ts";

const tag = "API clients";
const params = Type.Object({ clientId: Type.String() });
const Scope = OneOf(machineScopes);

const ApiClient = Type.Object(
  {
    clientId: Type.String(),
    name: Type.String(),
    purpose: OneOf(["erp-ingest"]),
    state: OneOf(["PENDING", "ACTIVE", "REVOKED"]),
    scopes: Type.Array(Scope),
    createdAt: Timestamp,
  },
  { title: "ApiClient" },
);
export type ApiClient = Static<typeof ApiClient>;

const ApiClientWithSecret = Type.Object(
  { ...ApiClient.properties, clientSecret: Type.String({ description: "Shown this once. Falaj does not keep it." }) },
  { title: "ApiClientWithSecret" },
);
export type ApiClientWithSecret = Static<typeof ApiClientWithSecret>;

export const listApiClients = route({
  id: "listApiClients",
  method: "GET",
  path: "/api-clients",
  access: "admin",
  tag,
  summary: "List the tenant's machine clients",
  responses: { 200: ListOf(ApiClient) },
});

export const createApiClient = route({
  id: "createApiClient",
  method: "POST",
  path: "/api-clients",
  access: "admin",
  tag,
  summary: "Create a machine client",
  description:
    "If the identity provider gives no answer, the client stays `PENDING`. Resume it; do not create another.",
  body: {
    json: Type.Object(
      {
        name: Type.String({ maxLength: 200, pattern: "\\S", description: "Text that is not blank." }),
        scopes: Type.Optional(
          Type.Array(Scope, { minItems: 1, uniqueItems: true, description: "`svc:ingest` unless given." }),
        ),
      },
      { additionalProperties: false },
    ),
  },
  responses: { 201: ApiClientWithSecret, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

export const resumeApiClient = route({
  id: "resumeApiClient",
  method: "POST",
  path: "/api-clients/{clientId}/resume",
  access: "admin",
  tag,
  summary: "Finish creating a pending client",
  params,
  responses: { 200: ApiClientWithSecret, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
});

export const rotateApiClient = route({
  id: "rotateApiClient",
  method: "POST",
  path: "/api-clients/{clientId}/rotate",
  access: "admin",
  tag,
  summary: "Replace an active client's secret",
  description: "The old secret ends at once. Tokens already issued stay valid until they expire.",
  params,
  responses: { 200: ApiClientWithSecret, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
});

export const revokeApiClient = route({
  id: "revokeApiClient",
  method: "DELETE",
  path: "/api-clients/{clientId}",
  access: "admin",
  tag,
  summary: "Revoke a client for good",
  description: "Tokens already issued stay valid until they expire.",
  params,
  responses: { 200: ApiClient, 404: ErrorBody, 503: ErrorBody },
});
