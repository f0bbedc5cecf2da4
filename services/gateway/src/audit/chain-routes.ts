import {
  auditContract,
  listAuditRecords,
  listCheckpoints,
  type Proved,
  proveConsistency,
  proveInclusion,
  verifyAuditChain,
} from "@falaj/contracts/audit";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { boundOf } from "./period.ts";

export function auditChainRoutes({ calls }: Gateway): Served[] {
  const audit = calls.to(auditContract);
  return [
    serve(listAuditRecords, async ({ caller, query }) => {
      const period = { from: boundOf("start", "from", query.from), to: boundOf("end", "to", query.to) };
      return { status: 200, body: await audit.listRecords({ ...query, ...period, tenantId: caller.tenantId }, caller) };
    }),
    serve(verifyAuditChain, async ({ caller }) => ({
      status: 200,
      body: await audit.verifyChain({ tenantId: caller.tenantId }, caller),
    })),
    serve(listCheckpoints, async ({ caller, query: { limit } }) => ({
      status: 200,
      body: { items: await audit.listCheckpoints({ tenantId: caller.tenantId, limit }, caller) },
    })),
    serve(proveInclusion, async ({ caller, query: { sequence, size } }) => ({
      status: 200,
      body: proofOf(await audit.proveInclusion({ tenantId: caller.tenantId, sequence, size }, caller)),
    })),
    serve(proveConsistency, async ({ caller, query: { from, to } }) => ({
      status: 200,
      body: proofOf(await audit.proveConsistency({ tenantId: caller.tenantId, from, to }, caller)),
    })),
  ];
}

function proofOf<Proof>(proved: Proved<Proof>): Proof {
  if ("refusal" in proved) throw new HttpError(404, proved.refusal);
  return proved.proof;
}
