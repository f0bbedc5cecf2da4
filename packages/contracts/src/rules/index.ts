import { rulePackIds } from "@falaj/invoice/rule-packs";
import { type Static, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ErrorBody, ListOf, Nullable, OneOf } from "../schemas.ts";

const Rule = Type.Object(
  {
    id: Type.String({ description: "The `rule` of a violation, a warning or a finding." }),
    severity: OneOf(["fatal", "error", "warning"], { description: "Only a warning lets the invoice through." }),
    layer: Nullable(
      OneOf(["xsd", "pint", "pint-ae"], { description: "Null for a code that belongs to no layer of the pack." }),
    ),
    subject: Type.String(),
    message: Type.String({ description: "What to change." }),
    field: Nullable(Type.String({ description: "The field that a finding usually names, with `[]` for each index." })),
  },
  { title: "Rule" },
);
export type Rule = Static<typeof Rule>;

export const RulePackQuery = Type.Object({
  rulePack: Type.Optional(OneOf(rulePackIds, { description: "A built-in pack. Default: the one in force." })),
});

export const listRules = route({
  id: "listRules",
  method: "GET",
  path: "/rules",
  access: "public",
  tag: "Validation",
  summary: "List the rules of the built-in pack, and Falaj's own codes and warnings",
  query: RulePackQuery,
  responses: { 200: Type.Object({ rulePackId: Type.String(), ...ListOf(Rule).properties }) },
});

export const getRule = route({
  id: "getRule",
  method: "GET",
  path: "/rules/{id}",
  access: "public",
  tag: "Validation",
  summary: "Explain a rule or a code",
  params: Type.Object({ id: Type.String({ description: "In upper or lower case, such as `ibr-147-ae`." }) }),
  query: RulePackQuery,
  responses: { 200: Rule, 404: ErrorBody },
});
