import type { IdentityAdmin } from "@falaj/identity";
import { HttpError, type Served } from "../http/index.ts";
import { type Caller, demandEntitlement, demandRights, type SignedIn } from "./guard.ts";

/**
 * For routes that manage access. A token outlives its holder's removal, and must not be able to make a lasting way
 * back in, so the provider is asked whether they still have its rights. No answer from it is a 503.
 */
export function withStandingChecked(identity: IdentityAdmin, routes: readonly Served[]): Served[] {
  return routes.map(({ route, handle }) => ({
    route,
    handle: async (request) => {
      const { principal, tenantId } = request.caller as SignedIn & Partial<Caller>;
      const standing = await identity.standingOf(principal.subject);
      if (!standing || new Date(principal.issuedAt ?? 0) < standing.notBefore) {
        throw new HttpError(401, "invalid token");
      }
      if (tenantId !== undefined) demandEntitlement(standing, tenantId);
      demandRights(route, { ...principal, roles: standing.roles });
      return handle(request);
    },
  }));
}
