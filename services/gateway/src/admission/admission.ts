import { type Admitted, type Identity, ledgerContract } from "@falaj/contracts/ledger";
import { type Checked, validatorContract } from "@falaj/contracts/validator";
import { isObject, isReportOnly, type Violation, withMoreWarnings } from "@falaj/invoice";
import type { Acting, ServiceContext } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { isForMail, mailAddressOf } from "../mail/address.ts";
import { numberSeries, seriesRequestOf } from "./number-series.ts";
import { packViolations, refusedWarnings, unregisteredIssuer, unregisteredReceiver, uuidTaken } from "./refusals.ts";

export type Outcome = { readonly warnings: Violation[] } & (
  | Admitted
  | { readonly kind: "conflict"; readonly integrationId: string }
  | { readonly kind: "invalid"; readonly violations: Violation[] }
);

type Extras = Pick<Identity, "messageId" | "uuidProvesContent"> & { series?: { prefix: string; number: number } };

/** The one path by which an invoice enters, whether it came by sync, async or file. */
export interface Admission {
  /** `envelope` is any parsed JSON. */
  admitEnvelope(
    caller: Acting,
    envelope: unknown,
    source: { isHuman: boolean; messageId?: string; waitedMs?: number },
  ): Promise<Outcome>;
  /** For what the validator has already checked, such as the invoices of a file. */
  admitChecked(
    caller: Acting,
    checked: Checked,
    extras?: Pick<Extras, "uuidProvesContent" | "messageId">,
  ): Promise<Outcome>;
}

export function createAdmission(parts: ServiceContext & Pick<Gateway, "factsOf" | "isOffNetwork">): Admission {
  const { calls, metrics, db, factsOf, isOffNetwork } = parts;
  const validator = calls.to(validatorContract);
  const ledger = calls.to(ledgerContract);
  const withNextNumber = numberSeries(parts);
  const admissions = metrics.counter("falaj_admissions_total", "Invoices offered, by result.", ["result"]);

  const check = async (caller: Acting, envelope: unknown): Promise<Checked> =>
    validator.checkEnvelope({ envelope, facts: await factsOf(caller) }, caller);

  /** The steps after the own rules, in order: registration, the UUID, the pack, the tenant's choices. See `dryRun`. */
  const admit = async (caller: Acting, checked: Checked, extras: Extras): Promise<Outcome | "series-moved"> => {
    const { warnings } = checked;
    const invalid = (...violations: Violation[]): Outcome => ({ kind: "invalid", violations, warnings });
    if (checked.kind === "refused") return invalid(...checked.violations);

    const facts = await factsOf(caller);
    const unregistered = unregisteredIssuer(checked, facts);
    if (unregistered) return invalid(unregistered);

    const { invoice, ubl, report, contentHash, sbdh } = checked;
    const identity = { tenantId: caller.tenantId, invoiceId: invoice.id, uuid: invoice.uuid, contentHash, ...extras };
    if (!report.valid) {
      const known = await ledger.recognise(identity, caller);
      // What an older pack admitted stays admitted.
      if (known?.kind === "duplicate" || known?.kind === "created") return { ...known, warnings };
      return known?.kind === "uuid-taken"
        ? invalid(uuidTaken(known.integrationId))
        : invalid(...packViolations(checked));
    }
    const { refuseWarnings: refuse, emailPdf } = facts.preferences;
    const isUnreachable = facts.checkReceiver && !isReportOnly(invoice) && (await isOffNetwork(caller, sbdh.receiver));
    const objections = [...(isUnreachable ? [unregisteredReceiver(checked)] : []), ...refusedWarnings(warnings, facts)];
    // What the tenant has chosen to refuse does not undo an admission.
    if (objections.length > 0 && (await ledger.recognise(identity, caller)) === null) return invalid(...objections);

    const mailTo = emailPdf && isForMail(invoice) ? await mailAddressOf(db, caller.tenantId, invoice.buyer) : undefined;
    const result = await ledger.admit(
      { ...identity, actor: caller.actor, invoice, ubl, rulePackId: report.rulePackId, refuse, mailTo },
      caller,
    );
    switch (result.kind) {
      case "series-moved":
        return result.kind;
      case "uuid-taken":
        return invalid(uuidTaken(result.integrationId));
      case "refused":
        return invalid(...result.violations);
      case "conflict":
        return { ...result, warnings };
      default:
        return { ...result, warnings: withMoreWarnings(warnings, result.warnings) };
    }
  };

  const counted = (outcome: Outcome | "series-moved"): Outcome => {
    if (outcome === "series-moved") throw new Error("The ledger spoke of a number series where none was asked for.");
    admissions.inc({ result: outcome.kind });
    return outcome;
  };

  return {
    admitChecked: async (caller, checked, extras = {}) => counted(await admit(caller, checked, extras)),
    admitEnvelope: async (caller, envelope, { isHuman, messageId, waitedMs }) => {
      const request = isObject(envelope) ? seriesRequestOf(envelope, isHuman) : undefined;
      if (!request) return counted(await admit(caller, await check(caller, envelope), { messageId }));
      if ("rule" in request) return counted({ kind: "invalid", violations: [request], warnings: [] });
      const outcome = await withNextNumber(caller, { ...request, waitedMs }, async (numbered, series) =>
        admit(caller, await check(caller, numbered), { messageId, series }),
      );
      // The UUID led to an invoice that this series never numbered, so this is not that invoice sent again.
      if (outcome.kind === "conflict" && !outcome.integrationId.startsWith(request.prefix)) {
        return counted({ kind: "invalid", violations: [uuidTaken(outcome.integrationId)], warnings: outcome.warnings });
      }
      return counted(outcome);
    },
  };
}
