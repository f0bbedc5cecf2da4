import { type Checked, validatorContract } from "@falaj/contracts/validator";
import { buildNewInvoice, type GivenInvoice } from "@falaj/csv/new-invoice";
import { dayInUae, type Invoice, type RulePackId } from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import { readdressed } from "../admission/readdress.ts";
import type { Gateway } from "../gateway.ts";
import { loadPartners, loadProducts } from "../master-data/named.ts";
import { findSeller } from "../master-data/store.ts";

/** Builds the whole invoice and has it checked. `like` lends its date and UUID, so that the two can be compared. */
export async function buildAndCheck(
  gateway: Gateway,
  caller: Acting,
  given: GivenInvoice,
  { like, dryRunPack }: { like?: Pick<Invoice, "issueDate" | "uuid">; dryRunPack?: RulePackId | undefined },
): Promise<Checked> {
  const { db, prisma, calls, factsOf } = gateway;
  const rulePackId = dryRunPack ?? gateway.rulePackId;
  const facts = { ...(await factsOf(caller)), dryRunPack };
  const [profile, partners, products] = await Promise.all([
    findSeller(prisma, caller.tenantId, facts.participantIds),
    loadPartners(db, caller.tenantId, given.names),
    loadProducts(db, caller.tenantId, given.names),
  ]);
  if ("rule" in profile) return { kind: "refused", violations: [profile], warnings: [] };

  const built = buildNewInvoice(given, { profile, partners, products }, like?.issueDate ?? dayInUae(), rulePackId);
  const { warnings } = built;
  if (!built.invoice) return { kind: "refused", violations: built.violations, warnings };
  const invoice = { ...built.invoice, uuid: like?.uuid ?? built.invoice.uuid };
  const checked = await calls.to(validatorContract).checkInvoice({ invoice, facts }, caller);
  return readdressed(gateway, caller, { ...checked, warnings: [...warnings, ...checked.warnings] }, facts);
}
