import {
  closePeriod,
  getVatReturn,
  type NewEntry,
  removeReturnEntry,
  reportingContract,
  saveReturnEntry,
} from "@falaj/contracts/reporting";
import { decimal, isTrn, type Violation, violation } from "@falaj/invoice";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { taxNumbersOf } from "../review/tax-numbers.ts";
import { scopeOf } from "./period.ts";

const LONGEST_PERIOD_MS = 366 * 24 * 3600 * 1000;

export function returnRoutes(gateway: Gateway): Served[] {
  const reporting = gateway.calls.to(reportingContract);
  return [
    serve(getVatReturn, async ({ caller, query: { group, ...period } }) => {
      const others = group ? caller.principal.tenantIds.filter((id) => id !== caller.tenantId) : undefined;
      const draft = await reporting.draftReturn({ ...scopeOf(caller, period), others }, caller);
      for (const part of draft.tenants ?? []) part.trns = (await taxNumbersOf(gateway, part.tenantId)).filter(isTrn);
      return { status: 200, body: draft };
    }),

    serve(saveReturnEntry, async ({ caller, params: { id }, body: entry }) => {
      const violations = violationsOf(entry);
      if (violations.length > 0) return { status: 422, body: { violations } };
      const { tenantId, actor } = caller;
      return { status: 200, body: await reporting.saveEntry({ tenantId, actor, id, entry }, caller) };
    }),

    serve(removeReturnEntry, async ({ caller, params: { id } }) => {
      const { tenantId, actor } = caller;
      if (!(await reporting.removeEntry({ tenantId, actor, id }, caller)))
        throw new HttpError(404, "There is no such entry.");
      return { status: 204, body: undefined };
    }),

    serve(closePeriod, async ({ caller, body }) => {
      // A closing is never removed, so a mistyped year must not make one.
      if (Date.parse(body.to) - Date.parse(body.from) > LONGEST_PERIOD_MS) {
        throw new HttpError(400, "A tax period is at most a year long.");
      }
      return {
        status: 200,
        body: await reporting.closePeriod({ ...scopeOf(caller, body), actor: caller.actor }, caller),
      };
    }),
  ];
}

/** The form has no place for some figures. */
function violationsOf(entry: NewEntry): Violation[] {
  const { box } = entry;
  const signOf = (field: "amount" | "vat" | "adjustment"): number => decimal(entry[field]).cmp(0);
  const problems = [
    !signOf("amount") && !signOf("vat") && !signOf("adjustment") && ["amount", "Give an amount, VAT or an adjustment."],
    /^[45]$/.test(box) && signOf("vat") && ["vat", `Box ${box} has no VAT.`],
    !/^(1[a-g]|9)$/.test(box) && signOf("adjustment") && ["adjustment", "Only boxes 1 and 9 take an adjustment."],
    box === "2" && signOf("amount") > 0 && ["amount", "Refunds to tourists are negative."],
    box === "2" && signOf("vat") > 0 && ["vat", "Refunds to tourists are negative."],
  ];
  return problems.flatMap((each) => (each ? violation("FIELD_FORMAT", each[0] ?? "", each[1] ?? "") : []));
}
