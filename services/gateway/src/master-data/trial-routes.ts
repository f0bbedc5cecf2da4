import { type Partner, type Profile, validatePartner, validateProfile } from "@falaj/contracts/master-data";
import { validatorContract } from "@falaj/contracts/validator";
import { checkPartner, checkProfile, savedFieldWarnings, trialInvoice, without } from "@falaj/csv/master-data";
import { type RulePackId, type Violation, violation } from "@falaj/invoice";
import { electronicFormatIBAN, isValidIBAN } from "ibantools";
import { packViolations } from "../admission/refusals.ts";
import type { Gateway } from "../gateway.ts";
import { type Caller, type Served, serve } from "../http/index.ts";

export function trialRoutes({ calls, factsOf, rulePackId }: Gateway): Served[] {
  const tryOut = async (
    caller: Caller,
    party: { profile: Profile } | { partner: Partner },
    dryRunPack: RulePackId | undefined,
  ): Promise<Violation[]> => {
    const facts = await factsOf(caller);
    // Saving a partner puts its pair on record.
    const { tin, trn } = "partner" in party ? party.partner : { tin: undefined, trn: undefined };
    const pairsOnRecord = tin && trn ? [...facts.pairsOnRecord, { tin, trn }] : facts.pairsOnRecord;
    const invoice = trialInvoice(party, dryRunPack ?? rulePackId);
    const checked = await calls
      .to(validatorContract)
      .checkInvoice({ invoice, facts: { ...facts, pairsOnRecord, dryRunPack } }, caller);
    const findings = checked.kind === "refused" ? checked.violations : packViolations(checked);
    return savedFieldWarnings(findings, "partner" in party ? "buyer" : "seller");
  };
  return [
    serve(validateProfile, async ({ caller, query, body }) => {
      const checked = checkProfile(body);
      if (checked.kind === "invalid") return { status: 422, body: { violations: checked.violations } };
      const { participantIds } = await factsOf(caller);
      const profile = { tin: participantIds[0]?.replace(/^0235:/, ""), ...checked.value };
      const warnings = [
        ...(await tryOut(caller, { profile }, query.rulePack)),
        ...senderWarnings(profile, participantIds),
        ...ibanWarnings(profile),
      ];
      return { status: 200, body: { warnings } };
    }),
    serve(validatePartner, async ({ caller, query, body }) => {
      const checked = checkPartner(without(body, "id"));
      if (checked.kind === "invalid") return { status: 422, body: { violations: checked.violations } };
      return { status: 200, body: { warnings: await tryOut(caller, { partner: checked.value }, query.rulePack) } };
    }),
  ];
}

function senderWarnings({ tin, trn }: Profile, participantIds: readonly string[]): Violation[] {
  if (!tin || participantIds.some((id) => id.endsWith(tin))) return [];
  const message = `Your company is not onboarded with the TIN ${tin}, so no invoice could be issued. Check the number, or ask your operator.`;
  return [violation("SELLER_NOT_REGISTERED", trn?.startsWith(tin) ? "trn" : "tin", message)];
}

/** The account may also be a bank's own number, which has no letters in front. */
function ibanWarnings({ payeeFinancialAccountId: account = "" }: Profile): Violation[] {
  if (!/^[a-z]{2}/i.test(account) || isValidIBAN(electronicFormatIBAN(account) ?? "")) return [];
  const message = "This IBAN has the wrong length, or its check digits do not fit. One in the UAE is AE and 21 digits.";
  return [violation("FIELD_FORMAT", "payeeFinancialAccountId", message)];
}
