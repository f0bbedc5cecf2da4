export * from "./admin.ts";
export { grantsIn, textsOf } from "./claims.ts";
export * from "./device-sign-in.ts";
export { keycloakAdmin } from "./keycloak/keycloak-admin.ts";
export { requireCodes } from "./keycloak/require-codes.ts";
export * from "./realm.ts";
