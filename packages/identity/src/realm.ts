/** The names that Keycloak's realm file and the sandbox provider share. */
export const REALM = "falaj";
export const CONSOLE_CLIENT_ID = "falaj-console";
export const CLI_CLIENT_ID = "falaj-cli";

export const MACHINE_SCOPES = ["svc:ingest", "svc:audit-read"] as const;
export type MachineScope = (typeof MACHINE_SCOPES)[number];

/** The roles that a tenant's admin may give. An operator runs the installation and is made outside any tenant. */
export const TENANT_ROLES = ["tenant-admin", "auditor"] as const;
export const ROLES = [...TENANT_ROLES, "operator"] as const;
export type Role = (typeof ROLES)[number];

export function tokenUrlOf(issuer: string): string {
  return `${issuer}/protocol/openid-connect/token`;
}
