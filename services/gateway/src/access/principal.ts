import { grantsIn, textsOf } from "@falaj/identity";
import type { JWTPayload } from "jose";

export interface Principal {
  readonly kind: "machine" | "human";
  readonly subject: string;
  /** The client id or the user name. */
  readonly name: string;
  readonly tenantIds: string[];
  readonly scopes: string[];
  readonly roles: string[];
  readonly clientId: string | undefined;
  readonly issuedAt: string | undefined;
  readonly expiresAt: string | undefined;
}

export function principalOf(claims: JWTPayload): Principal {
  const isMachine = claims.svc_principal_kind === "machine";
  const [clientId] = textsOf(claims.azp);
  const subject = claims.sub ?? clientId ?? "";
  const { tenantIds, roles } = grantsIn(isMachine ? { tenant: claims.tenant } : claims);
  return {
    kind: isMachine ? "machine" : "human",
    subject,
    name: (isMachine ? clientId : textsOf(claims.preferred_username)[0]) ?? subject,
    // A machine has a single tenant and no role, whatever its service account has been given.
    tenantIds: isMachine && tenantIds.length > 1 ? [] : tenantIds,
    roles,
    scopes: textsOf(claims.scope).flatMap((scope) => scope.split(" ").filter(Boolean)),
    clientId,
    issuedAt: timeOf(claims.iat),
    expiresAt: timeOf(claims.exp),
  };
}

function timeOf(seconds: number | undefined): string | undefined {
  return new Date((seconds ?? Number.NaN) * 1000).toJSON() ?? undefined;
}
