export * from "./admin.ts";
export { keycloakAdmin } from "./keycloak/keycloak-admin.ts";
export * from "./realm.ts";
