import type { Invoice } from "@falaj/invoice";
import type { Draft } from "@falaj/tools/mutator";
import { breachesOfAmounts } from "./breaches-of-amounts.ts";
import { breachesOfDocument } from "./breaches-of-document.ts";
import { breachesOfParties } from "./breaches-of-parties.ts";
import { breachesOfVat } from "./breaches-of-vat.ts";
import { type Edit, edited } from "./edit.ts";

/** For each rule, a valid document and the edits that make it break the rule. */
export type Breaches = Record<string, [Invoice, ...Edit[]]>;

const breaches = { ...breachesOfDocument, ...breachesOfParties, ...breachesOfAmounts, ...breachesOfVat };

export const brokenDocuments: ReadonlyMap<string, Draft> = new Map(
  Object.entries(breaches).map(([rule, breach]) => [rule, edited(...breach)]),
);
