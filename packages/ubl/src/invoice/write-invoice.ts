import { type Invoice, isCreditNote, type JsonObject, withDefaults } from "@falaj/invoice";
import { type Attributes, element, type XmlElement } from "@falaj/xml";
import { type Mapping, rootMapping, type Slot } from "./mapping.ts";
import { fixedValue, impliedValue, valueAt } from "./values.ts";

/** The invoice as a UBL Invoice or CreditNote, with its defaults. Pass a stored one through `withoutBlanks` first. */
export function writeInvoice(invoice: Invoice): XmlElement {
  const root = rootMapping(isCreditNote(invoice) ? "creditNote" : "invoice");
  const scope = withDefaults(invoice) as unknown as JsonObject;
  return element(root.name, writeChildren(root, scope, invoice.currencyCode));
}

function writeChildren(parent: Mapping, scope: JsonObject, currency: string): XmlElement[] {
  const children: XmlElement[] = [];
  for (const mapping of parent.children) {
    if (!mapping.list) {
      const child = writeElement(mapping, scope, currency);
      if (child) children.push(child);
      continue;
    }
    for (const item of (valueAt(scope, mapping.list) as JsonObject[] | undefined) ?? []) {
      const child = writeElement(mapping, item, currency);
      if (child) children.push(child);
    }
  }
  return children;
}

/** Gives nothing rather than an empty element, which PINT forbids. */
function writeElement(mapping: Mapping, scope: JsonObject, currency: string): XmlElement | undefined {
  if (mapping.text) {
    const text = textOf(mapping.text, scope, currency);
    return text ? element(mapping.name, text, attributesOf(mapping, scope, currency)) : undefined;
  }
  if (!isCalledFor(mapping, scope)) return undefined;
  const children = writeChildren(mapping, scope, currency);
  return children.length > 0 ? element(mapping.name, children) : undefined;
}

function isCalledFor({ reasons }: Mapping, scope: JsonObject): boolean {
  for (const keys of reasons) if (valueAt(scope, keys) !== undefined) return true;
  return reasons.length === 0;
}

/** Every amount of an invoice has the same attributes, and one record serves them all. */
let lastCurrency: Attributes = {};

function attributesOf(mapping: Mapping, scope: JsonObject, currency: string): Attributes | undefined {
  const [only] = mapping.attributes;
  if (mapping.attributes.length === 1 && only?.[0] === "currencyID") {
    const currencyID = textOf(only[1], scope, currency);
    if (currencyID && currencyID !== lastCurrency.currencyID) lastCurrency = { currencyID };
    return currencyID ? lastCurrency : undefined;
  }
  let attributes: Record<string, string> | undefined;
  for (const [name, slot] of mapping.attributes) {
    const text = textOf(slot, scope, currency);
    if (!text) continue;
    attributes ??= {};
    attributes[name] = text;
  }
  return attributes;
}

function textOf(slot: Slot, scope: JsonObject, currency: string): string | undefined {
  if (!slot.field) return fixedValue(slot.fixed, currency);
  const value = valueAt(scope, slot.keys);
  if (value === undefined) return impliedValue(slot.field, scope);
  return slot.field.prefix ? slot.field.prefix + value : String(value);
}
