import { ingest, validateInvoice } from "@falaj/contracts/gateway";
import { validatorContract } from "@falaj/contracts/validator";
import { isObject } from "@falaj/invoice";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { type DryRun, dryRun } from "./dry-run.ts";
import { comingNumber, seriesRequestOf } from "./number-series.ts";
import { readdressed } from "./readdress.ts";
import { CONFLICT } from "./refusals.ts";

export function admissionRoutes(gateway: Gateway): Served[] {
  const { admission, calls, factsOf } = gateway;
  const validator = calls.to(validatorContract);
  return [
    serve(ingest, async ({ caller, body }) => {
      const result = await admission.admitEnvelope(caller, body, { isHuman: caller.principal.kind === "human" });
      if (result.kind === "invalid") return { status: 422, body: { violations: result.violations } };
      if (result.kind === "conflict") {
        return { status: 409, body: { error: "Conflict", integrationId: result.integrationId, message: CONFLICT } };
      }
      const { kind, ...admitted } = result;
      return { status: kind === "created" ? 201 : 200, body: { ...admitted, created: kind === "created" } };
    }),
    serve(validateInvoice, async ({ caller, query, body }) => {
      const facts = { ...(await factsOf(caller)), dryRunPack: query.rulePack };
      const series = isObject(body)
        ? seriesRequestOf({ numberSeries: query.numberSeries, invoice: body }, true)
        : undefined;
      if (series && "rule" in series) return { status: 422, body: { violations: [series] } };
      const invoice = series
        ? { ...series.invoice, id: (await comingNumber(gateway, caller, series)).invoiceId }
        : body;
      const asGiven = await validator.checkInvoice({ invoice, facts }, caller);
      const checked = query.readdress ? await readdressed(gateway, caller, asGiven, facts) : asGiven;
      if (checked.kind === "refused") return { status: 422, body: { violations: checked.violations } };
      const { report, ubl, sbdh } = checked;
      const [result] = await dryRun(gateway, caller, [{ checked }], query.lookUp);
      return {
        status: 200,
        body: {
          report,
          ubl,
          sbdh,
          ...(result as DryRun),
          ...(checked !== asGiven && { readdressed: checked.invoice }),
        },
      };
    }),
  ];
}
