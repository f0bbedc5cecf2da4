import { lineCountViolations, wrappingViolations } from "../checks/check-invoice.ts";
import { malformed, structureViolations } from "../checks/structure.ts";
import { describeJson } from "../checks/value-form.ts";
import { fieldsWithoutBlanks, isObject } from "../model/blanks.ts";
import { boolean, type Fields } from "../model/field.ts";
import { invoiceFields } from "../model/invoice.ts";
import { invoiceSchema, type JsonSchema } from "../model/json-schema.ts";
import type { RulePackId } from "../rule-packs.ts";
import { type Calculation, calculateInvoice } from "./calculate.ts";

const pricesIncludeTax = boolean("", null, "Whether prices, allowances and charges include VAT.");

function optionalFields(fields: Fields): Fields {
  const entries = Object.entries(fields).map(([name, field]) => {
    const inner = field.kind === "value" ? {} : { fields: optionalFields(field.fields) };
    return [name, { ...field, ...inner, required: false }];
  });
  return Object.fromEntries(entries);
}

function optionalSchema({ required: _, items, properties, ...schema }: JsonSchema): JsonSchema {
  const inner = Object.entries(properties ?? {}).map(([name, each]) => [name, optionalSchema(each)]);
  return {
    ...schema,
    ...(items && { items: optionalSchema(items) }),
    ...(properties && { properties: Object.fromEntries(inner) }),
  };
}

const draftFields = optionalFields({ ...invoiceFields, pricesIncludeTax });

export const draftSchema: JsonSchema = optionalSchema({
  ...invoiceSchema,
  properties: {
    ...invoiceSchema.properties,
    pricesIncludeTax: { type: "boolean", description: pricesIncludeTax.description },
  },
});

/** `calculateInvoice` on any JSON value: a draft, or a draft under `invoice` as the answer has it. */
export function calculateJson(body: unknown, rulePackId: RulePackId): Calculation {
  const sent = isObject(body) && Object.keys(body).join() === "invoice" ? body.invoice : body;
  if (!isObject(sent)) {
    return { kind: "invalid", violations: [malformed("invoice", `must be an object, not ${describeJson(sent)}`)] };
  }
  const unfit = [
    ...wrappingViolations(sent),
    ...lineCountViolations(Array.isArray(sent.lines) ? sent.lines.length : 0),
  ];
  const violations = unfit.length > 0 ? unfit : structureViolations(draftFields, sent);
  if (violations.length > 0) return { kind: "invalid", violations };
  return calculateInvoice({ lines: [], ...fieldsWithoutBlanks(draftFields, sent) }, rulePackId);
}
