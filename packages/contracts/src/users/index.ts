import { type Static, Type } from "@sinclair/typebox";
import { roles, tenantRoles } from "../principals/index.ts";
import { route } from "../routes.ts";
import { ErrorBody, ListOf, NoContent, OneOf } from "../schemas.ts";
import { Violations } from "../violations.ts";

const tag = "Users";

const Username = Type.String({
  pattern: "^[A-Za-z0-9][A-Za-z0-9._@+-]{2,253}$",
  description: "3 to 254 letters, digits and . _ @ + -. It is unique over all tenants, so an email address suits.",
});

const User = Type.Object(
  { id: Type.String(), username: Type.String(), roles: Type.Array(OneOf(roles)) },
  { title: "User" },
);
export type User = Static<typeof User>;

const UserWithPassword = Type.Object(
  { ...User.properties, password: Type.String({ description: "For the next sign-in. Shown this once." }) },
  { title: "UserWithPassword" },
);
export type UserWithPassword = Static<typeof UserWithPassword>;

export const listUsers = route({
  id: "listUsers",
  method: "GET",
  path: "/users",
  access: "admin",
  tag,
  summary: "List the tenant's users",
  responses: { 200: ListOf(User), 503: ErrorBody },
});

export const addUser = route({
  id: "addUser",
  method: "POST",
  path: "/users",
  access: "admin",
  tag,
  summary: "Add a user to the tenant",
  description: "A user without a role can submit and read documents.",
  body: {
    json: Type.Object(
      { username: Username, roles: Type.Optional(Type.Array(OneOf(tenantRoles), { uniqueItems: true })) },
      { additionalProperties: false },
    ),
  },
  responses: { 201: UserWithPassword, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

export const removeUser = route({
  id: "removeUser",
  method: "DELETE",
  path: "/users/{id}",
  access: "admin",
  tag,
  summary: "Remove a user",
  description:
    "Their sessions end, though a token already issued stays valid until it expires. Admins cannot remove themselves.",
  params: Type.Object({ id: Type.String() }),
  responses: { 204: NoContent, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
});

const reset = {
  method: "POST",
  description: "The old password and the user's sessions end. Not for an operator, nor for a user of several tenants.",
  responses: { 200: UserWithPassword, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
} as const;

export const resetPassword = route({
  ...reset,
  id: "resetPassword",
  path: "/users/{id}/reset-password",
  access: "admin",
  tag,
  summary: "Give another user a new password",
  params: Type.Object({ id: Type.String() }),
});

export const resetTenantPassword = route({
  ...reset,
  id: "resetTenantPassword",
  path: "/ops/tenants/{id}/users/{username}/reset-password",
  access: "operator",
  tag: "Tenants",
  summary: "Give a tenant's user a new password",
  params: Type.Object({ id: Type.String(), username: Type.String() }),
});

export const addTenantAdmin = route({
  id: "addTenantAdmin",
  method: "POST",
  path: "/ops/tenants/{id}/admins",
  access: "operator",
  tag: "Tenants",
  summary: "Give a tenant its first admin, or a new one when it is locked out",
  params: Type.Object({ id: Type.String() }),
  body: { json: Type.Object({ username: Username }, { additionalProperties: false }) },
  responses: { 201: UserWithPassword, 404: ErrorBody, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});
