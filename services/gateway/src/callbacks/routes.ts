import {
  getCallbacks,
  listDeliveries,
  listEvents,
  notifierContract,
  retryDelivery,
  saveCallbacks,
  testCallbacks,
} from "@falaj/contracts/callbacks";
import { violation } from "@falaj/invoice";
import { withStandingChecked } from "../access/standing.ts";
import type { Gateway } from "../gateway.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";

export function callbackRoutes({ calls, identity }: Gateway): Served[] {
  const notifier = calls.to(notifierContract);
  return [
    serve(getCallbacks, async ({ caller }) => ({
      status: 200,
      body: await notifier.readTarget({ tenantId: caller.tenantId }, caller),
    })),
    // A target goes on getting invoices after whoever set it has gone.
    ...withStandingChecked(identity, [
      serve(saveCallbacks, async ({ caller, body }) => {
        const saving = await notifier.saveTarget({ ...body, ...by(caller) }, caller);
        if (saving.kind === "saved") return { status: 200, body: saving.configuration };
        if (saving.kind === "refused") {
          return { status: 422, body: { violations: [violation("CALLBACK_TARGET", "url", saving.reason)] } };
        }
        throw new HttpError(
          409,
          `The configuration is not at version ${body.expectedVersion}. Read it again before you save.`,
        );
      }),
    ]),
    serve(testCallbacks, async ({ caller }) => {
      const ping = await notifier.sendPing(by(caller), caller);
      if (ping.kind === "conflict") throw new HttpError(409, ping.reason);
      return { status: 202, body: ping.delivery };
    }),
    serve(listDeliveries, async ({ caller, query }) => ({
      status: 200,
      body: await notifier.pageDeliveries({ ...query, tenantId: caller.tenantId }, caller),
    })),
    serve(retryDelivery, async ({ caller, params: { id } }) => {
      const retry = await notifier.retryDelivery({ ...by(caller), id }, caller);
      if (retry.kind === "unknown") throw new HttpError(404, "There is no such delivery.");
      if (retry.kind === "conflict") throw new HttpError(409, retry.reason);
      return { status: 202, body: retry.delivery };
    }),
    serve(listEvents, async ({ caller, query: { after, limit } }) => ({
      status: 200,
      body: await notifier.listEvents({ tenantId: caller.tenantId, after, limit }, caller),
    })),
  ];
}

function by({ tenantId, actor }: Caller): Pick<Caller, "tenantId" | "actor"> {
  return { tenantId, actor };
}
