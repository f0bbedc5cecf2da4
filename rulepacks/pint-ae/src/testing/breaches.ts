import type { RulePackId } from "@falaj/invoice";
import type { Draft } from "@falaj/tools/mutator";
import { breachesOf105 } from "./breaches-of-1.0.5.ts";
import { breachesOfAmounts } from "./breaches-of-amounts.ts";
import { breachesOfDocument } from "./breaches-of-document.ts";
import { breachesOfParties } from "./breaches-of-parties.ts";
import { breachesOfVat } from "./breaches-of-vat.ts";
import { type Breaches, edited } from "./edit.ts";

const breaches = { ...breachesOfDocument, ...breachesOfParties, ...breachesOfAmounts, ...breachesOfVat };

function documentsOf(all: Breaches): ReadonlyMap<string, Draft> {
  return new Map(Object.entries(all).map(([rule, breach]) => [rule, edited(...breach)]));
}

export const brokenDocuments: Record<RulePackId, ReadonlyMap<string, Draft>> = {
  "pint-ae-1.0.4": documentsOf(breaches),
  "pint-ae-1.0.5": documentsOf({ ...breaches, ...breachesOf105 }),
};
