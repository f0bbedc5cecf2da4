import type { ResponseOf } from "@falaj/contracts";
import { issueInvoice, validateNewInvoice } from "@falaj/contracts/invoices";
import type { Judged } from "@falaj/contracts/validator";
import { type GivenInvoice, inOwnFields, readNewInvoice } from "@falaj/csv/new-invoice";
import type { RulePackId, Violation } from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import { type DryRun, dryRun } from "../admission/dry-run.ts";
import { CONFLICT } from "../admission/refusals.ts";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { buildAndCheck } from "./build.ts";
import { type Conflict, type Duplicate, underPrefixedNumber, underSameNumber } from "./earlier.ts";

interface Invalid {
  readonly kind: "invalid";
  readonly violations: Violation[];
}

type Issue = (Omit<Duplicate, "kind"> & { readonly kind: "created" | "duplicate" }) | Conflict | Invalid;

type Refusal = { [Status in 409 | 422]: { status: Status; body: ResponseOf<typeof issueInvoice, Status> } }[409 | 422];

export function invoiceRoutes(gateway: Gateway): Served[] {
  const prepare = async (
    caller: Acting,
    given: GivenInvoice,
    dryRunPack?: RulePackId,
  ): Promise<Judged | Duplicate | Conflict | Invalid> => {
    const earlier = await underSameNumber(gateway, caller, given);
    if (earlier) return earlier;
    const checked = await buildAndCheck(gateway, caller, given, { dryRunPack });
    if (checked.kind === "refused") return { kind: "invalid", violations: checked.violations };
    return (await underPrefixedNumber(gateway, caller, given, checked.invoice)) ?? checked;
  };

  const issue = async (caller: Acting, given: GivenInvoice): Promise<Issue> => {
    const prepared = await prepare(caller, given);
    if (prepared.kind !== "judged") return prepared;
    const outcome = await gateway.admission.admitChecked(caller, prepared, { uuidProvesContent: true });
    if (outcome.kind === "invalid") return outcome;
    if (outcome.kind === "created") return { ...outcome, kind: outcome.kind, invoice: prepared.invoice };
    // Another call took the number meanwhile, or a received document has it.
    return (await underSameNumber(gateway, caller, given)) ?? taken(given);
  };

  return [
    serve(issueInvoice, async ({ caller, body }) => {
      const read = readNewInvoice(body);
      if (read.kind === "invalid") return { status: 422, body: { violations: read.violations } };
      const result = await issue(caller, read.value);
      if (result.kind === "invalid" || result.kind === "conflict") return refusal(result, read.value);
      const { kind, warnings, ...issued } = result;
      const created = kind === "created";
      return {
        status: created ? 201 : 200,
        body: { created, warnings: inOwnFields(warnings, read.value.entry), ...issued },
      };
    }),
    serve(validateNewInvoice, async ({ caller, query, body }) => {
      const read = readNewInvoice(body);
      if (read.kind === "invalid") return { status: 422, body: { violations: read.violations } };
      const given = read.value;
      const prepared = await prepare(caller, given, query.rulePack);
      if (prepared.kind === "invalid" || prepared.kind === "conflict") return refusal(prepared, given);
      const { invoice } = prepared;
      if (prepared.kind === "duplicate") {
        return {
          status: 200,
          body: { isIssued: true, warnings: inOwnFields(prepared.warnings, given.entry), invoice },
        };
      }
      const [tried] = await dryRun(gateway, caller, [{ checked: prepared, uuidProvesContent: true }], query.lookUp);
      const { submission, warnings } = tried as DryRun;
      if (submission.kind === "conflict") return refusal(taken(given), given);
      if (submission.kind === "invalid") return refusal({ ...submission, kind: submission.kind }, given);
      const isIssued = submission.kind === "duplicate";
      return { status: 200, body: { isIssued, warnings: inOwnFields(warnings, given.entry), invoice } };
    }),
  ];
}

function taken({ number }: GivenInvoice): Conflict {
  return { kind: "conflict", integrationId: number, message: CONFLICT };
}

function refusal(result: Conflict | Invalid, given: GivenInvoice): Refusal {
  if (result.kind === "invalid")
    return { status: 422, body: { violations: inOwnFields(result.violations, given.entry) } };
  return { status: 409, body: { error: "Conflict", integrationId: result.integrationId, message: result.message } };
}
