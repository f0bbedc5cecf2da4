import { decimal } from "../decimal.ts";
import { emirateOf } from "../emirates.ts";
import { packFacts, type RulePackId } from "../rule-packs.ts";
import { CATEGORIES, STANDARD_RATE } from "./categories.ts";
import { type Draft, mapAdjustments, present } from "./draft.ts";

/** The same sale, with its codes and rates as the pack wants them. No amount changes. */
export function withPackTerms(draft: Draft, rulePackId: RulePackId): Draft {
  const termed = withAdjustmentTerms(draft, rulePackId);
  if (!packFacts(rulePackId).refuses.includes("emirate name")) return termed;
  const [seller, buyer, delivery] = [
    withEmirateCode(draft.seller),
    withEmirateCode(draft.buyer),
    withEmirateCode(draft.delivery),
  ];
  return present({ ...termed, seller, buyer, delivery });
}

function withEmirateCode<Place extends Draft["seller" | "delivery"]>(place: Place): Place {
  const { countryCode, countrySubdivision: name } = place?.address ?? {};
  const code = countryCode === "AE" && name && emirateOf(name);
  return code ? { ...place, address: { ...place?.address, countrySubdivision: code } } : place;
}

/** Gives the allowances and charges on the whole document the rate and the exemption code that the pack demands. */
function withAdjustmentTerms(draft: Draft, rulePackId: RulePackId): Draft {
  const { ratesReverseChargeAdjustments, codesExemptAdjustments } = packFacts(rulePackId);
  if (!draft.allowances && !draft.charges) return draft;
  const linesIn = (category: string): Draft["lines"] =>
    draft.lines.filter((line) => line.itemTaxCategoryCode === category);
  const isAboveZero = (rate: string | undefined): boolean => decimal(rate).gt(0);
  const linesRate =
    linesIn("AE")
      .map((line) => line.itemTaxRate)
      .find(isAboveZero) ?? STANDARD_RATE;
  // Among several exemptions, to pick one would be to guess.
  const [linesCode, ...otherCodes] = new Set(linesIn("E").map((line) => line.itemTaxExemptionReasonCode));
  return mapAdjustments(draft, (item) => {
    const termed = { ...item, rate: CATEGORIES.get(item.categoryCode)?.documentRate };
    if (item.categoryCode === "AE" && ratesReverseChargeAdjustments) {
      termed.rate = isAboveZero(item.rate) ? item.rate : linesRate;
    }
    if (item.categoryCode === "E" && codesExemptAdjustments && otherCodes.length === 0) {
      termed.exemptionReasonCode ??= linesCode;
    }
    return present(termed);
  });
}
