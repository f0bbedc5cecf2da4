/** The forms of tax report. Under one identifier, 1.0.5 requires the parties' names and 1.0.4 forbids them. */
export const tddVersions = ["1.0.4", "1.0.5"] as const;
export type TddVersion = (typeof tddVersions)[number];

/** What a writer of invoices must know of a rule pack, where the packs differ. */
export interface PackFacts {
  /** The currencies whose amounts have other than two decimals (ibr-091, ibr-121 to ibr-125). */
  readonly decimals: ReadonlyMap<string | undefined, number>;
  /** Whether a reverse-charge allowance or charge has a rate above 0, or else 0 (aligned-ibrp-ae-06 and -07). */
  readonly ratesReverseChargeAdjustments: boolean;
  /** Whether an exempt allowance or charge needs an exemption code (ibr-168-ae, ibr-169-ae). */
  readonly codesExemptAdjustments: boolean;
  /** How far a line or a percentage may be from its exact amount (ibr-131-ae, ibr-146-ae, ibr-147-ae), if at all. */
  readonly amountTolerance: string | undefined;
  /** The mistakes that the pack refuses, so that Falaj need not warn of them. */
  readonly refuses: readonly (
    | "emirate name"
    | "credit note's VAT total"
    | "line without category"
    | "zero rate on a commercial document"
  )[];
  readonly tddVersion: TddVersion;
}

const FACTS = {
  "pint-ae-1.0.4": {
    decimals: new Map(),
    ratesReverseChargeAdjustments: false,
    codesExemptAdjustments: false,
    amountTolerance: undefined,
    refuses: [],
    tddVersion: "1.0.4",
  },
  "pint-ae-1.0.5": {
    decimals: new Map(Object.entries({ BHD: 3, IQD: 3, JOD: 3, KWD: 3, LYD: 3, OMR: 3, TND: 3, CLF: 4, UYW: 4 })),
    ratesReverseChargeAdjustments: true,
    codesExemptAdjustments: true,
    amountTolerance: "0.02",
    refuses: ["emirate name", "credit note's VAT total", "line without category", "zero rate on a commercial document"],
    tddVersion: "1.0.5",
  },
} satisfies Record<string, PackFacts>;

export type RulePackId = keyof typeof FACTS;

/** The built-in packs, oldest first. */
export const rulePackIds = Object.keys(FACTS) as [RulePackId, ...RulePackId[]];

export const newestRulePackId: RulePackId = "pint-ae-1.0.5";

export function isRulePackId(id: unknown): id is RulePackId {
  return typeof id === "string" && Object.hasOwn(FACTS, id);
}

/** The built-in pack that stands in for an installed one: its twin, or else the newest. */
export function nearestBuiltIn(id: string | undefined): RulePackId {
  return isRulePackId(id) ? id : newestRulePackId;
}

export function packFacts(id: RulePackId): PackFacts {
  return FACTS[id];
}

/** How many decimals the pack allows an amount in this currency. */
export function currencyDecimals(currencyCode: string | undefined, id: RulePackId): number {
  return packFacts(id).decimals.get(currencyCode) ?? 2;
}

/** For showing an amount, which is the same amount whichever pack admitted it. */
export function shownDecimals(currencyCode: string | null | undefined): number {
  return currencyDecimals(currencyCode ?? undefined, newestRulePackId);
}
