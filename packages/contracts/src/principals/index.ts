export const machineScopes = ["svc:ingest", "svc:audit-read"] as const;
export type MachineScope = (typeof machineScopes)[number];

/** The roles that a tenant's admin may give. An operator runs the installation and is made outside any tenant. */
export const tenantRoles = ["tenant-admin", "auditor", "viewer"] as const;
export type TenantRole = (typeof tenantRoles)[number];
export const roles = [...tenantRoles, "operator"] as const;
export type Role = (typeof roles)[number];
