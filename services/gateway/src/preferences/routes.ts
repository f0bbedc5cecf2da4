import { ledgerContract } from "@falaj/contracts/ledger";
import {
  changePreferences,
  DEFAULT_PREFERENCES,
  getPreferences,
  listNumberSeries,
  type NumberSeries,
} from "@falaj/contracts/preferences";
import { type Violation, violation } from "@falaj/invoice";
import { actionEvent } from "@falaj/platform";
import { isPrefix } from "../admission/number-series.ts";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function preferenceRoutes({ calls, factsOf, changeInTurn }: Gateway): Served[] {
  return [
    serve(getPreferences, async ({ caller }) => ({ status: 200, body: (await factsOf(caller)).preferences })),
    serve(changePreferences, async ({ caller, body }) => {
      const violations = seriesViolations(body.numberSeries ?? []);
      if (violations.length > 0) return { status: 422, body: { violations } };
      const { tenantId } = caller;
      const chosen = await changeInTurn(tenantId, async (tx, publish) => {
        const data = { ...((await tx.preference.findUnique({ where: { tenantId } }))?.data as object), ...body };
        await tx.preference.upsert({ where: { tenantId }, create: { tenantId, data }, update: { data } });
        await publish(actionEvent(caller, "preferences.saved", "preferences", body));
        return data;
      });
      return { status: 200, body: { ...DEFAULT_PREFERENCES, ...chosen } };
    }),
    serve(listNumberSeries, async ({ caller }) => {
      const saved = (await factsOf(caller)).preferences.numberSeries;
      const used = await calls.to(ledgerContract).listUsedSeries({ tenantId: caller.tenantId }, caller);
      const items = [
        ...saved.map(({ prefix, kind }) => ({ prefix, kind, isSaved: true })),
        ...used
          .filter((series) => !saved.some(({ prefix }) => prefix === series.prefix))
          .map(({ prefix, isForCredits }) => ({
            prefix,
            kind: isForCredits ? ("credit-note" as const) : ("invoice" as const),
            isSaved: false,
          })),
      ];
      return { status: 200, body: { items } };
    }),
  ];
}

function seriesViolations(series: readonly NumberSeries[]): Violation[] {
  return series.flatMap(({ prefix }, index) => {
    const path = `numberSeries[${index}].prefix`;
    if (!isPrefix(prefix))
      return violation("FIELD_FORMAT", path, `${path} must be one line that begins with no space.`);
    const isRepeated = series.findIndex((each) => each.prefix === prefix) < index;
    return isRepeated ? violation("FIELD_FORMAT", path, `The series ${prefix} is listed twice.`) : [];
  });
}
