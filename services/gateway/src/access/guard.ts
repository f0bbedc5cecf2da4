import type { IncomingHttpHeaders } from "node:http";
import { type Access, type Route, tenantIdPattern } from "@falaj/contracts";
import { HttpError } from "../http/errors.ts";
import type { FactsOf } from "../tenants/facts.ts";
import type { Principal } from "./principal.ts";
import type { VerifyToken } from "./tokens.ts";

export interface Visitor {
  readonly requestId: string;
}

export interface SignedIn extends Visitor {
  readonly principal: Principal;
  /** As the audit chain names them. */
  readonly actor: string;
}

export interface Caller extends SignedIn {
  readonly tenantId: string;
}

export type CallerFor<A extends Access> = A extends "public" | "webhook" | "peer"
  ? Visitor
  : A extends "token" | "operator"
    ? SignedIn
    : Caller;

interface Requirement {
  readonly ofTenant: boolean;
  /** What a machine needs. Without one, the route is for humans. */
  readonly scope?: string;
  /** What a human needs. */
  readonly role?: string;
}

export const requirements: Readonly<Partial<Record<Access, Requirement>>> = {
  read: { ofTenant: true, scope: "svc:ingest" },
  write: { ofTenant: true, scope: "svc:ingest" },
  submit: { ofTenant: true, scope: "svc:ingest" },
  audit: { ofTenant: true, scope: "svc:audit-read", role: "auditor" },
  auditor: { ofTenant: true, role: "auditor" },
  admin: { ofTenant: true, role: "tenant-admin" },
  operator: { ofTenant: false, role: "operator" },
};

export function needsToken(access: Access): boolean {
  return access !== "public" && access !== "webhook" && access !== "peer";
}

export type Guarded = Pick<Route, "access" | "method">;

/** Whether a `viewer` is refused. Legal holds are the one change that is left to them. */
export function isWrite({ access, method }: Guarded): boolean {
  if (access === "admin" || access === "operator") return method !== "GET";
  return access === "write" || access === "submit";
}

export type Guard = (route: Guarded, headers: IncomingHttpHeaders, requestId: string) => Promise<Visitor | SignedIn>;

/** Checks the token, the tenant header, then entitlement and scope: all before a byte of the body is read. */
export function createGuard(verifyToken: VerifyToken, factsOf: FactsOf): Guard {
  return async (route, headers, requestId) => {
    const { access } = route;
    if (!needsToken(access)) return { requestId };
    const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? "")?.[1];
    if (!token) throw new HttpError(401, "missing bearer token");
    const principal = await verifyToken(token);
    if (!principal) throw new HttpError(401, "invalid token");

    const signedIn: SignedIn = { requestId, principal, actor: principal.name };
    const requirement = requirements[access];
    if (!requirement) return signedIn;
    const tenantId = requirement.ofTenant ? entitledTenant(principal, headers) : undefined;
    demandRights(route, principal);
    if (tenantId === undefined) return signedIn;

    const caller: Caller = { ...signedIn, tenantId };
    if (access === "submit" && !(await factsOf(caller)).isActive) {
      throw new HttpError(403, "tenant is suspended or does not exist");
    }
    return caller;
  };
}

const tenantIdForm = new RegExp(tenantIdPattern);

export function tenantHeaderOf(headers: IncomingHttpHeaders): string | undefined {
  const header = headers["x-tenant-id"];
  return typeof header === "string" && tenantIdForm.test(header) ? header : undefined;
}

function entitledTenant(principal: Principal, headers: IncomingHttpHeaders): string {
  const tenantId = tenantHeaderOf(headers);
  if (tenantId === undefined) {
    const problem = headers["x-tenant-id"] ? "must be up to 64 letters, digits, - and _" : "is missing";
    throw new HttpError(400, `The x-tenant-id header ${problem}.`);
  }
  demandEntitlement(principal, tenantId);
  return tenantId;
}

export function demandEntitlement({ tenantIds }: Pick<Principal, "tenantIds">, tenantId: string): void {
  if (!tenantIds.includes(tenantId)) throw new HttpError(403, "principal is not entitled to this tenant");
}

export function demandRights(route: Guarded, { kind, scopes, roles }: Principal): void {
  const { scope, role } = requirements[route.access] ?? {};
  if (kind === "human") {
    if (role && !roles.includes(role)) throw new HttpError(403, `missing required role: ${role}`);
    if (isWrite(route) && roles.includes("viewer")) throw new HttpError(403, "the role viewer may change nothing");
    return;
  }
  if (!scope) throw new HttpError(403, `this route is for a human with the role ${role}`);
  if (!scopes.includes(scope)) throw new HttpError(403, `missing required scope: ${scope}`);
}
