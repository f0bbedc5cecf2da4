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

const Roles = Type.Array(OneOf(tenantRoles), { uniqueItems: true });
const RolesChange = Type.Object({ roles: Roles }, { additionalProperties: false });

const User = Type.Object(
  {
    id: Type.String(),
    username: Type.String(),
    roles: Type.Array(OneOf(roles)),
    shared: Type.Optional(
      Type.Boolean({ description: "True for a user of several tenants, whose roles and password an operator keeps." }),
    ),
  },
  { title: "User" },
);
export type User = Static<typeof User>;

/** Only an operator is told a user's other tenants. */
const UserWithTenants = Type.Object(
  { ...User.properties, tenantIds: Type.Array(Type.String()) },
  { title: "UserWithTenants" },
);
export type UserWithTenants = Static<typeof UserWithTenants>;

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
  description: "A user without a role can submit and read documents. `viewer` takes away every write.",
  body: {
    json: Type.Object({ username: Username, roles: Type.Optional(Roles) }, { additionalProperties: false }),
  },
  responses: { 201: UserWithPassword, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

const changing = {
  method: "PATCH",
  body: { json: RolesChange },
} as const;

export const changeRoles = route({
  ...changing,
  id: "changeRoles",
  path: "/users/{id}",
  access: "admin",
  tag,
  summary: "Replace a user's roles",
  description:
    "A token already issued keeps the old roles until it expires, except to manage access. Not for an operator, a user of several tenants, or the last admin who can write.",
  params: Type.Object({ id: Type.String() }),
  responses: { 200: User, 404: ErrorBody, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

export const removeUser = route({
  id: "removeUser",
  method: "DELETE",
  path: "/users/{id}",
  access: "admin",
  tag,
  summary: "Remove a user",
  description:
    "A user of several tenants loses only this one. A token already issued stays valid until it expires, except to manage access. Admins cannot remove themselves.",
  params: Type.Object({ id: Type.String() }),
  responses: { 204: NoContent, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
});

const reset = {
  method: "POST",
  responses: { 200: UserWithPassword, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
} as const;

export const resetPassword = route({
  ...reset,
  id: "resetPassword",
  path: "/users/{id}/reset-password",
  access: "admin",
  tag,
  summary: "Give another user a new password",
  description: "The old password and the user's sessions end. Not for an operator, nor for a user of several tenants.",
  params: Type.Object({ id: Type.String() }),
});

const ofTenantUser = {
  access: "operator",
  tag: "Tenants",
  params: Type.Object({ id: Type.String(), username: Type.String() }),
} as const;

export const listTenantUsers = route({
  id: "listTenantUsers",
  method: "GET",
  path: "/ops/tenants/{id}/users",
  access: "operator",
  tag: "Tenants",
  summary: "List a tenant's users, each with all their tenants",
  params: Type.Object({ id: Type.String() }),
  responses: { 200: ListOf(UserWithTenants), 404: ErrorBody, 503: ErrorBody },
});

export const shareUser = route({
  ...ofTenantUser,
  id: "shareUser",
  method: "PUT",
  path: "/ops/tenants/{id}/users/{username}",
  summary: "Give another tenant's user this tenant too",
  description: "Their roles hold in all their tenants.",
  responses: { 200: UserWithTenants, 404: ErrorBody, 409: ErrorBody, 503: ErrorBody },
});

export const changeTenantUserRoles = route({
  ...ofTenantUser,
  ...changing,
  id: "changeTenantUserRoles",
  path: "/ops/tenants/{id}/users/{username}",
  summary: "Replace a user's roles, in all their tenants",
  responses: { 200: UserWithTenants, 404: ErrorBody, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

export const removeTenantUser = route({
  ...ofTenantUser,
  id: "removeTenantUser",
  method: "DELETE",
  path: "/ops/tenants/{id}/users/{username}",
  summary: "Take this tenant from a user, who is removed if it was their last",
  responses: { 204: NoContent, 404: ErrorBody, 503: ErrorBody },
});

export const resetTenantPassword = route({
  ...ofTenantUser,
  ...reset,
  id: "resetTenantPassword",
  path: "/ops/tenants/{id}/users/{username}/reset-password",
  summary: "Give a tenant's user a new password",
  description: "The old password and the user's sessions end. Not for an operator.",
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
