import {
  confirmSeries,
  countFailures,
  getDispatch,
  ledgerContract,
  listOverdue,
  listSeries,
  listUnmatchedReceipts,
  retryLegs,
  setDispatch,
} from "@falaj/contracts/ledger";
import { violation } from "@falaj/invoice";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { found } from "./found.ts";

export function transmissionRoutes({ calls }: Gateway): Served[] {
  const ledger = calls.to(ledgerContract);
  return [
    serve(retryLegs, async ({ caller, body }) => {
      const { tenantId, integrationId } = body;
      if (integrationId !== undefined && tenantId === undefined) {
        const message = "tenantId is required with integrationId, since tenants' ids collide.";
        return { status: 422, body: { violations: [violation("MANDATORY_FIELD", "tenantId", message)] } };
      }
      const items = await ledger.retryLegs({ ...body, actor: caller.actor }, caller);
      if (items.length > 0 || tenantId === undefined || integrationId === undefined) {
        return { status: 202, body: { items } };
      }
      found(await ledger.getDocument({ tenantId, integrationId }, caller));
      throw new HttpError(
        409,
        body.until
          ? `The document's ${body.leg} leg has been retried or has changed since that time.`
          : `The document has no ${body.leg} leg, or it has succeeded or is still waiting to be sent.`,
      );
    }),
    serve(listOverdue, async ({ caller, query }) => ({
      status: 200,
      body: { items: await ledger.listOverdue(query, caller) },
    })),
    serve(listUnmatchedReceipts, async ({ caller, query }) => ({
      status: 200,
      body: { items: await ledger.listUnmatchedReceipts(query, caller) },
    })),
    serve(countFailures, async ({ caller }) => ({
      status: 200,
      body: { items: await ledger.countFailures(null, caller) },
    })),
    serve(listSeries, async ({ caller }) => ({ status: 200, body: await ledger.listSeries(null, caller) })),
    serve(confirmSeries, async ({ caller, body }) => ({
      status: 200,
      body: await ledger.confirmSeries(body.items, caller),
    })),
    serve(getDispatch, async ({ caller }) => ({
      status: 200,
      body: { paused: await ledger.isDispatchPaused(null, caller) },
    })),
    serve(setDispatch, async ({ caller, body }) => {
      await ledger.setDispatchPaused(body, caller);
      return { status: 200, body };
    }),
  ];
}
