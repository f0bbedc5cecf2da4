export { currentTenant, MANY_TENANTS, NO_TENANT, onBehalfOf } from "./current-tenant.ts";
export { FairQueue } from "./fair-queue.ts";
export { Headroom, headroom } from "./headroom.ts";
