import { getRule, listRules, type Rule } from "@falaj/contracts/rules";
import { ownCodeCatalogue } from "@falaj/invoice";
import { engineCatalogue, ruleCatalogue, rulePackId } from "@falaj/pint-ae";
import { HttpError, type Served, serve } from "../http/index.ts";

export function ruleRoutes(): Served[] {
  const items: Rule[] = [
    ...[...ruleCatalogue, ...engineCatalogue].map((rule): Rule => ({ severity: "fatal", ...rule })),
    ...ownCodeCatalogue.map(({ id, severity, explanation }) => ({
      id,
      severity,
      layer: null,
      subject: severity === "warning" ? "Falaj's warnings" : "Falaj's own rules",
      message: explanation,
      field: null,
    })),
  ];
  const byId = new Map(items.map((rule) => [rule.id.toLowerCase(), rule]));

  return [
    serve(listRules, async () => ({ status: 200, body: { rulePackId, items } })),
    serve(getRule, async ({ params }) => {
      const rule = byId.get(params.id.toLowerCase());
      if (!rule) throw new HttpError(404, "There is no such rule. GET /rules lists them all.");
      return { status: 200, body: rule };
    }),
  ];
}
