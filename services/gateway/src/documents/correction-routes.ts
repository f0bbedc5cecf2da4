import type { LegName } from "@falaj/contracts";
import { calculateCreditNote, isWhollyCredited, ledgerContract, retryDocument } from "@falaj/contracts/ledger";
import { addressedOffNetwork, isForUaeBuyer, violation, withoutBlanks } from "@falaj/invoice";
import { draftCreditNote } from "@falaj/invoice/credits";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { found } from "./found.ts";

export function correctionRoutes({ calls, factsOf, rulePackId }: Gateway): Served[] {
  const ledger = calls.to(ledgerContract);
  return [
    serve(calculateCreditNote, async ({ caller, query, body: { integrationId, ...request } }) => {
      const { tenantId } = caller;
      const { direction, credits, failures } = found(await ledger.getDocument({ tenantId, integrationId }, caller));
      if (direction !== "outbound" || !credits) {
        const message = "Only an invoice that you issued can be credited.";
        return { status: 422, body: { violations: [violation("FIELD_FORMAT", "integrationId", message)] } };
      }
      const integrationIds = [integrationId, ...credits.items.map((each) => each.integrationId)];
      const stored = new Map(
        (await ledger.getInvoices({ tenantId, integrationIds }, caller)).map((each) => [each.integrationId, each]),
      );
      const [first, ...notes] = integrationIds.map((id) => withoutBlanks(found(stored.get(id)).invoice));
      const invoice = found(first);
      const draft = draftCreditNote(invoice, notes, request, query.rulePack ?? rulePackId);
      if (draft.kind === "invalid") return { status: 422, body: { violations: draft.violations } };
      // Sent after its invoice, the note would fail as that did.
      const missedItsBuyer =
        isForUaeBuyer(invoice) &&
        failures?.some(({ leg, reasonCode }) => leg === "TRANSPORT" && reasonCode === "not-on-network");
      return { status: 200, body: { invoice: missedItsBuyer ? addressedOffNetwork(draft.invoice) : draft.invoice } };
    }),

    serve(retryDocument, async ({ caller, params: { integrationId } }) => {
      const { tenantId, actor } = caller;
      if (!(await factsOf(caller)).isActive) throw new HttpError(403, "The tenant is suspended, and sends nothing.");
      const { failures = [], credits } = found(await ledger.getDocument({ tenantId, integrationId }, caller));
      const due = failures.filter(({ leg }) => leg !== "TRANSPORT" || !isWhollyCredited(credits));
      const legs: LegName[] = [];
      for (const { leg } of due) {
        const retried = await ledger.retryLegs(
          { tenantId, integrationId, leg, actor, onlyFailed: true, limit: 1 },
          caller,
        );
        if (retried.length > 0) legs.push(leg);
      }
      if (legs.length > 0) return { status: 202, body: { legs } };
      const cause =
        due.length < failures.length
          ? "The invoice is wholly credited, so it is not sent again."
          : "No leg of the document has failed.";
      throw new HttpError(409, cause);
    }),
  ];
}
