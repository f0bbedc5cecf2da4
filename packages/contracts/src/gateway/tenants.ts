import { type Static, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ErrorBody, ListOf, NoContent, Nullable, OneOf, TenantId, Timestamp } from "../schemas.ts";
import { Violations } from "../violations.ts";

const ops = { access: "operator", tag: "Tenants" } as const;
const closed = { additionalProperties: false };

const Status = OneOf(["active", "suspended"]);
const Name = Type.String({ maxLength: 200, pattern: "\\S", description: "Text that is not blank." });

const Tenant = Type.Object({ id: TenantId, name: Name, status: Status, createdAt: Timestamp }, { title: "Tenant" });
export type Tenant = Static<typeof Tenant>;

const ListedTenant = Type.Object({ ...Tenant.properties, participantIds: Type.Array(Type.String()) });
export type ListedTenant = Static<typeof ListedTenant>;

const ParticipantId = Type.String({
  pattern: "^0235:(?!990000009[789])[0-9]{10}$",
  description: "`0235:` and a TIN of ten digits, which is not a predefined address.",
});

const Participant = Type.Object(
  { participantId: ParticipantId, tenantId: TenantId, trn: Nullable(Type.String()), createdAt: Timestamp },
  { title: "Participant" },
);
export type Participant = Static<typeof Participant>;

const params = Type.Object({ id: Type.String() });

export const createTenant = route({
  ...ops,
  id: "createTenant",
  method: "POST",
  path: "/ops/tenants",
  summary: "Create a tenant",
  body: { json: Type.Object({ id: TenantId, name: Name }, closed) },
  responses: { 201: Tenant, 409: ErrorBody, 422: Violations },
});

export const listTenants = route({
  ...ops,
  id: "listTenants",
  method: "GET",
  path: "/ops/tenants",
  summary: "List the tenants",
  responses: { 200: ListOf(ListedTenant) },
});

export const updateTenant = route({
  ...ops,
  id: "updateTenant",
  method: "PATCH",
  path: "/ops/tenants/{id}",
  summary: "Suspend a tenant, or make it active again",
  description: "A suspended tenant can submit nothing. It can still read and receive, and what it admitted goes on.",
  params,
  body: { json: Type.Object({ status: Status }, closed) },
  responses: { 200: Tenant, 404: ErrorBody, 422: Violations },
});

export const registerParticipant = route({
  ...ops,
  id: "registerParticipant",
  method: "POST",
  path: "/ops/tenants/{id}/participants",
  summary: "Let a tenant issue and receive under a participant id",
  description: "Give `trn` for a member of a VAT group, whose TRN does not begin with its TIN.",
  params,
  body: {
    json: Type.Object(
      {
        participantId: ParticipantId,
        trn: Type.Optional(Type.String({ pattern: "^[0-9]{15}$", description: "Exactly 15 digits." })),
      },
      closed,
    ),
  },
  responses: { 201: Participant, 404: ErrorBody, 409: ErrorBody, 422: Violations },
});

export const listParticipants = route({
  ...ops,
  id: "listParticipants",
  method: "GET",
  path: "/ops/tenants/{id}/participants",
  summary: "List a tenant's participants",
  params,
  responses: { 200: ListOf(Participant), 404: ErrorBody },
});

export const releaseParticipant = route({
  ...ops,
  id: "releaseParticipant",
  method: "DELETE",
  path: "/ops/tenants/{id}/participants/{participantId}",
  summary: "Release a participant id, so that another tenant may take it",
  params: Type.Object({ id: Type.String(), participantId: Type.String() }),
  responses: { 204: NoContent, 404: ErrorBody },
});
