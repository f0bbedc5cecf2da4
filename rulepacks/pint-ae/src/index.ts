import { isRulePackId, newestRulePackId, type RulePackId, rulePackIds } from "@falaj/invoice";
import { type Report, unreadableReport } from "@falaj/rules";
import { readPayload } from "@falaj/ubl/sbdh";
import { pintAe104 } from "./1.0.4/index.ts";
import { pintAe105 } from "./1.0.5/index.ts";
import { buildPack, type RulePack } from "./pack.ts";

// The registry: nothing else imports a pack.

export { engineCatalogue } from "./engine-catalogue.ts";
export type { RuleDescription, RulePack } from "./pack.ts";
export { checkSchema } from "./schema/index.ts";

const BUILDERS: Record<RulePackId, (id: RulePackId) => RulePack> = {
  "pint-ae-1.0.4": (id) => buildPack(id, pintAe104),
  "pint-ae-1.0.5": (id) => buildPack(id, pintAe105, pintAe104),
};

const built = new Map<RulePackId, RulePack>();

export function rulePack(id: RulePackId): RulePack {
  const pack = built.get(id) ?? BUILDERS[id](id);
  built.set(id, pack);
  return pack;
}

export interface ValidateOptions {
  /** Without it, the newest. */
  readonly rulePack?: RulePackId;
}

/** Judges a UBL Invoice or CreditNote, bare or in an SBDH. What cannot be read gets an invalid report. */
export async function validateUbl(xml: string | Uint8Array, options?: ValidateOptions): Promise<Report> {
  const id = options?.rulePack ?? newestRulePackId;
  if (!isRulePackId(id)) throw new RangeError(`rulePack must be ${rulePackIds.join(" or ")}, not ${id}.`);
  const payload = readPayload(xml);
  return payload.kind === "payload"
    ? rulePack(id).validateTree(payload.root)
    : unreadableReport(id, payload.reason, payload.line);
}
