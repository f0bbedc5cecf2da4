import type { ServiceName } from "@falaj/contracts";
import type { CarriedTenant, Carry, ServiceDefinition } from "@falaj/platform";

/** The services behind the gateway. Each is loaded only by a process that runs it. */
export const privateServices = {
  validator: async () => (await import("@falaj/validator-service")).validatorService({ sharesProcess: true }),
  ledger: async () => (await import("@falaj/ledger-service")).ledgerService(),
  reporting: async () => (await import("@falaj/reporting-service")).reportingService(),
  inbound: async () => (await import("@falaj/inbound-service")).inboundService(),
  audit: async () => (await import("@falaj/audit-service")).auditService(),
  notifier: async () => (await import("@falaj/notifier-service")).notifierService(),
} satisfies Partial<Record<ServiceName, () => Promise<ServiceDefinition>>>;

/** Only the gateway touches its tables. */
export async function carryTenants(carry: Carry): Promise<CarriedTenant[]> {
  return (await import("@falaj/gateway-service")).carryTenants(carry);
}
