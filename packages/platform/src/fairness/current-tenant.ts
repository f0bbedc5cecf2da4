import { AsyncLocalStorage } from "node:async_hooks";

/** For work that serves several tenants, or none. */
export const NO_TENANT = "";
/** For a batch that several tenants' requests may be waiting for. No tenant has this id. */
export const MANY_TENANTS = "*";

const tenant = new AsyncLocalStorage<string>();

/** Whatever `work` waits for, it waits in this tenant's turn. This decides order alone, never access. */
export function onBehalfOf<Result>(tenantId: string, work: () => Result): Result {
  return tenant.run(tenantId, work);
}

export function currentTenant(): string {
  return tenant.getStore() ?? NO_TENANT;
}
