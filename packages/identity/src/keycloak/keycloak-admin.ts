import type { IdentityAdmin } from "../admin.ts";
import { adminApi, type KeycloakOptions } from "./admin-api.ts";
import { disableClient, provisionClient, rotateSecret } from "./clients.ts";
import { createUser, listUsers, removeUser, resetPassword } from "./users.ts";

/** Manages a realm made from `infra/keycloak/falaj-realm.json`. Connects at its first use. */
export function keycloakAdmin(options: KeycloakOptions): IdentityAdmin {
  const api = adminApi(options);
  return {
    provisionClient: (client) => provisionClient(api, client),
    rotateSecret: (clientId) => rotateSecret(api, clientId),
    disableClient: (clientId) => disableClient(api, clientId),
    createUser: (user) => createUser(api, user),
    listUsers: (tenantId) => listUsers(api, tenantId),
    resetPassword: (tenantId, userId, password) => resetPassword(api, tenantId, userId, password),
    removeUser: (tenantId, userId) => removeUser(api, tenantId, userId),
  };
}
