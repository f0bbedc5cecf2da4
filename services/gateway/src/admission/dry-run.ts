import type { Submission } from "@falaj/contracts/gateway";
import { type InvoiceHead, ledgerContract, type Rehearsal, type Rehearsed } from "@falaj/contracts/ledger";
import type { Checked, Judged } from "@falaj/contracts/validator";
import {
  invoicesCitedBy,
  isReportOnly,
  type SentInvoice,
  type Violation,
  withMoreWarnings,
  withoutBlanks,
} from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import type { TenantFacts } from "../tenants/facts.ts";
import {
  CONFLICT,
  packViolations,
  refusedWarnings,
  unregisteredIssuer,
  unregisteredReceiver,
  uuidTaken,
} from "./refusals.ts";

export interface Tried {
  readonly checked: Checked;
  readonly uuidProvesContent?: boolean;
}

export interface DryRun {
  readonly warnings: Violation[];
  readonly submission: Submission;
}

/** What admission would answer to these invoices, in this order. Nothing is stored. */
export async function dryRun(
  { calls, factsOf, isOffNetwork }: Gateway,
  caller: Acting,
  tried: readonly Tried[],
  lookUp = false,
): Promise<DryRun[]> {
  const facts = await factsOf(caller);
  const ready = await Promise.all(
    tried.map(async ({ checked, uuidProvesContent }) => {
      if (checked.kind === "refused") return undefined;
      const isAsked = (lookUp || facts.checkReceiver) && !isReportOnly(checked.invoice);
      const unreachable =
        isAsked && (await isOffNetwork(caller, checked.sbdh.receiver)) ? [unregisteredReceiver(checked)] : [];
      const objections = [...(facts.checkReceiver ? unreachable : []), ...refusedWarnings(checked.warnings, facts)];
      return { checked, uuidProvesContent, head: headOf(checked.invoice), unreachable, objections };
    }),
  );
  const judged = ready.filter((each) => each !== undefined);
  const cited = new Set(judged.flatMap(({ head }) => invoicesCitedBy(head)));
  const documents = judged.map(
    ({ checked, uuidProvesContent, head, objections }): Rehearsal => ({
      ...{
        tenantId: caller.tenantId,
        invoiceId: head.id,
        uuid: head.uuid,
        contentHash: checked.contentHash,
        uuidProvesContent,
      },
      head: cited.has(head.id) || invoicesCitedBy(head).length > 0 ? head : undefined,
      isRefused: !checked.report.valid || objections.length > 0 || unregisteredIssuer(checked, facts) !== undefined,
    }),
  );
  const answers = await calls
    .to(ledgerContract)
    .rehearse({ documents, refuse: facts.preferences.refuseWarnings }, caller);
  const rehearsed = new Map(judged.map((each, index) => [each, answers[index]]));

  return tried.map(({ checked }, index) => {
    const own = ready[index];
    const answer = own && rehearsed.get(own);
    if (!own || !answer)
      return { warnings: checked.warnings, submission: invalid(checked.kind === "refused" ? checked.violations : []) };
    return {
      warnings: withMoreWarnings(checked.warnings, [...answer.warnings, ...own.unreachable]),
      submission: submissionOf(own.checked, answer, own.objections, facts),
    };
  });
}

function headOf({ lines: _lines, attachments: _attachments, ...head }: SentInvoice): InvoiceHead {
  return withoutBlanks({ ...head, lines: [] });
}

function invalid(violations: Violation[]): Submission {
  return { kind: "invalid", violations };
}

function submissionOf(
  checked: Judged,
  { known, warnings }: Rehearsed,
  objections: Violation[],
  facts: TenantFacts,
): Submission {
  const unregistered = unregisteredIssuer(checked, facts);
  if (unregistered) return invalid([unregistered]);
  if (known?.kind === "uuid-taken") return invalid([uuidTaken(known.integrationId)]);
  if (known?.kind === "duplicate") return { kind: "duplicate", integrationId: known.integrationId, violations: [] };
  if (!checked.report.valid) return invalid(packViolations(checked));
  if (known?.kind === "conflict") return { ...known, violations: [], message: CONFLICT };
  const refused = objections.length > 0 ? objections : refusedWarnings(warnings, facts);
  return refused.length > 0 ? invalid(refused) : { kind: "created", integrationId: checked.invoice.id, violations: [] };
}
