export * from "./admin.ts";
export { grantsIn, textsOf } from "./claims.ts";
export * from "./device-sign-in.ts";
export { keycloakAdmin } from "./keycloak/keycloak-admin.ts";
export * from "./realm.ts";
