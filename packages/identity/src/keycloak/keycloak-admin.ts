import type { IdentityAdmin } from "../admin.ts";
import { findUser, listUsers, readMember, standingOf } from "./accounts.ts";
import { adminApi, type KeycloakOptions } from "./admin-api.ts";
import { disableClient, provisionClient, rotateSecret } from "./clients.ts";
import { addTenant, createUser, removeUser, resetPassword, setRoles } from "./users.ts";

/** Manages a realm made from `infra/keycloak/falaj-realm.json`. Connects at its first use. */
export function keycloakAdmin(options: KeycloakOptions): IdentityAdmin {
  const api = adminApi(options);
  return {
    provisionClient: (client) => provisionClient(api, client),
    rotateSecret: (clientId) => rotateSecret(api, clientId),
    disableClient: (clientId) => disableClient(api, clientId),
    createUser: (user) => createUser(api, user),
    listUsers: (tenantId) => listUsers(api, tenantId),
    findUser: (username) => findUser(api, username),
    findMember: async (tenantId, userId) => (await readMember(api, tenantId, userId))?.account,
    standingOf: (userId) => standingOf(api, userId),
    addTenant: (tenantId, userId) => addTenant(api, tenantId, userId),
    setRoles: (tenantId, userId, roles) => setRoles(api, tenantId, userId, roles),
    resetPassword: (tenantId, userId, password) => resetPassword(api, tenantId, userId, password),
    removeUser: (tenantId, userId) => removeUser(api, tenantId, userId),
  };
}
