export { currentTenant, NO_TENANT, onBehalfOf } from "./current-tenant.ts";
export { FairQueue } from "./fair-queue.ts";
