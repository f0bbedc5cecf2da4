import {
  applyRetention,
  auditContract,
  listLegalHolds,
  placeLegalHold,
  releaseLegalHold,
} from "@falaj/contracts/audit";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { boundOf } from "./period.ts";

export function legalHoldRoutes({ calls }: Gateway): Served[] {
  const audit = calls.to(auditContract);
  return [
    serve(placeLegalHold, async ({ caller, body }) => {
      const { tenantId, actor } = caller;
      const fromOccurredAt = boundOf("start", "fromOccurredAt", body.fromOccurredAt);
      const toOccurredAt = boundOf("end", "toOccurredAt", body.toOccurredAt);
      if (fromOccurredAt && toOccurredAt && fromOccurredAt > toOccurredAt) {
        throw new HttpError(400, "fromOccurredAt must not be after toOccurredAt.");
      }
      const hold = await audit.placeHold(
        { tenantId, actor, holdId: body.holdId, fromOccurredAt, toOccurredAt },
        caller,
      );
      if (!hold) throw new HttpError(409, "This tenant has, or once had, a hold with that id.");
      return { status: 201, body: hold };
    }),
    serve(listLegalHolds, async ({ caller }) => ({
      status: 200,
      body: { items: await audit.listHolds({ tenantId: caller.tenantId }, caller) },
    })),
    serve(releaseLegalHold, async ({ caller, params: { holdId } }) => {
      const hold = await audit.releaseHold({ tenantId: caller.tenantId, actor: caller.actor, holdId }, caller);
      if (!hold) throw new HttpError(404, "This tenant has no active hold with that id.");
      return { status: 200, body: hold };
    }),
    serve(applyRetention, async ({ caller }) => ({ status: 200, body: await audit.applyRetention(null, caller) })),
  ];
}
