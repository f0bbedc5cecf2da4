import { ingest, validateInvoice } from "@falaj/contracts/gateway";
import { validatorContract } from "@falaj/contracts/validator";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function admissionRoutes({ admission, calls, factsOf }: Gateway): Served[] {
  const validator = calls.to(validatorContract);
  return [
    serve(ingest, async ({ caller, body }) => {
      const result = await admission.admitEnvelope(caller, body, { isHuman: caller.principal.kind === "human" });
      if (result.kind === "invalid") return { status: 422, body: { violations: result.violations } };
      if (result.kind === "conflict") {
        const message = "An invoice with this id and other content is already admitted. Correct it with a credit note.";
        return { status: 409, body: { error: "Conflict", integrationId: result.integrationId, message } };
      }
      const { kind, ...admitted } = result;
      return { status: kind === "created" ? 201 : 200, body: { ...admitted, created: kind === "created" } };
    }),
    serve(validateInvoice, async ({ caller, query, body }) => {
      const facts = { ...(await factsOf(caller)), dryRunPack: query.rulePack };
      const checked = await validator.checkInvoice({ invoice: body, facts }, caller);
      if (checked.kind === "refused") return { status: 422, body: { violations: checked.violations } };
      const { report, ubl, sbdh, warnings } = checked;
      return { status: 200, body: { report, ubl, sbdh, warnings } };
    }),
  ];
}
