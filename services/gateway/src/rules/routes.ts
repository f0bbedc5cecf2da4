import { getRule, listRules, type Rule } from "@falaj/contracts/rules";
import { ownCodeCatalogue, type RulePackId, rulePackIds } from "@falaj/invoice";
import { engineCatalogue, rulePack } from "@falaj/rulepacks";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

function rulesOf(id: RulePackId): Rule[] {
  return [
    ...[...rulePack(id).catalogue, ...engineCatalogue].map((rule): Rule => ({ severity: "fatal", ...rule })),
    ...ownCodeCatalogue.map(({ id, severity, explanation }) => ({
      id,
      severity,
      layer: null,
      subject: severity === "warning" ? "Falaj's warnings" : "Falaj's own rules",
      message: explanation,
      field: null,
    })),
  ];
}

export function ruleRoutes(gateway: Gateway): Served[] {
  return [
    serve(listRules, async ({ query }) => {
      const rulePackId = query.rulePack ?? gateway.rulePackId;
      return { status: 200, body: { rulePackId, items: rulesOf(rulePackId) } };
    }),
    serve(getRule, async ({ params, query }) => {
      const id = params.id.toLowerCase();
      // A stored document may name a rule that only an older pack has.
      const packs = query.rulePack ? [query.rulePack] : [gateway.rulePackId, ...rulePackIds];
      const rule = packs.flatMap(rulesOf).find((each) => each.id.toLowerCase() === id);
      if (!rule) throw new HttpError(404, "There is no such rule. GET /rules lists them all.");
      return { status: 200, body: rule };
    }),
  ];
}
