import {
  defaultedFields,
  type Invoice,
  isCreditNote,
  type JsonObject,
  newestRulePackId,
  type RulePackId,
} from "@falaj/invoice";
import { type Attributes, element, type XmlElement } from "@falaj/xml";
import { type Mapping, rootMapping, type Slot } from "./mapping.ts";
import { fixedValue, impliedValue } from "./values.ts";

/** The invoice, or an item of one of its lists. */
interface Scope {
  readonly object: JsonObject;
  readonly values: readonly unknown[];
  readonly currency: string;
}

/**
 * The invoice as a UBL Invoice or CreditNote, with its defaults rounded as the pack wants them.
 * Pass a stored one through `withoutBlanks` first.
 */
export function writeInvoice(invoice: Invoice, rulePackId: RulePackId = newestRulePackId): XmlElement {
  const root = rootMapping(isCreditNote(invoice) ? "creditNote" : "invoice");
  const scope = scopeOf(
    root,
    invoice as unknown as JsonObject,
    invoice.currencyCode,
    defaultedFields(invoice, rulePackId),
  );
  return element(root.name, writeChildren(root, scope));
}

function scopeOf({ places }: Mapping, object: JsonObject, currency: string, overlay?: object): Scope {
  return { object, values: places.valuesOf(object, overlay), currency };
}

function writeChildren(parent: Mapping, scope: Scope): XmlElement[] {
  const children: XmlElement[] = [];
  for (const mapping of parent.children) {
    if (!mapping.list) {
      const child = (mapping.text || isCalledFor(mapping, scope)) && writeElement(mapping, scope);
      if (child) children.push(child);
    } else if (scope.values[mapping.list.place]) {
      for (const item of scope.values[mapping.list.place] as JsonObject[]) {
        const child = writeElement(mapping, scopeOf(mapping, item, scope.currency));
        if (child) children.push(child);
      }
    }
  }
  return children;
}

/** Gives nothing rather than an empty element, which PINT forbids. */
function writeElement(mapping: Mapping, scope: Scope): XmlElement | undefined {
  if (mapping.text) {
    const text = textOf(mapping.text, scope);
    return text ? element(mapping.name, text, attributesOf(mapping, scope)) : undefined;
  }
  const children = writeChildren(mapping, scope);
  return children.length > 0 ? element(mapping.name, children) : undefined;
}

function isCalledFor({ reasons }: Mapping, { values }: Scope): boolean {
  for (const { place } of reasons) if (values[place] !== undefined) return true;
  return reasons.length === 0;
}

/** Every amount of an invoice has the same attributes, and one record serves them all. */
let lastCurrency: Attributes = {};

function attributesOf(mapping: Mapping, scope: Scope): Attributes | undefined {
  if (mapping.attributes.length === 0) return undefined;
  const only = mapping.attributes[0];
  if (mapping.attributes.length === 1 && only?.[0] === "currencyID") {
    const currencyID = textOf(only[1], scope);
    if (currencyID && currencyID !== lastCurrency.currencyID) lastCurrency = { currencyID };
    return currencyID ? lastCurrency : undefined;
  }
  let attributes: Record<string, string> | undefined;
  for (const [name, slot] of mapping.attributes) {
    const text = textOf(slot, scope);
    if (!text) continue;
    attributes ??= {};
    attributes[name] = text;
  }
  return attributes;
}

function textOf(slot: Slot, { object, values, currency }: Scope): string | undefined {
  if (!slot.field) return fixedValue(slot.fixed, currency);
  const value = values[slot.place];
  if (value === undefined) return impliedValue(slot, object);
  return slot.prefix ? slot.prefix + value : String(value);
}
