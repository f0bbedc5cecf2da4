import { type Checked, type CheckFacts, validatorContract } from "@falaj/contracts/validator";
import { addressedOffNetwork, isForUaeBuyer, violation, withMoreWarnings, withoutBlanks } from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";

/** For an invoice that Falaj has built. It is the same one unless the tenant's preference moves it. */
export async function readdressed(
  { calls, factsOf, isOffNetwork }: Gateway,
  caller: Acting,
  checked: Checked,
  facts: CheckFacts,
): Promise<Checked> {
  if (checked.kind === "refused" || (await factsOf(caller)).preferences.unregisteredBuyers !== "report-only")
    return checked;
  const { receiver } = checked.sbdh;
  if (!isForUaeBuyer(checked.invoice) || !(await isOffNetwork(caller, receiver))) return checked;
  const invoice = addressedOffNetwork(withoutBlanks(checked.invoice));
  const message = `${receiver} is not on the network, so the invoice is reported to the tax authority and not sent. The buyer needs its PDF.`;
  const warnings = withMoreWarnings(checked.warnings, [
    violation("BUYER_READDRESSED", "buyer.endpoint", message, { actual: receiver }),
  ]);
  return { ...(await calls.to(validatorContract).checkInvoice({ invoice, facts }, caller)), warnings };
}
