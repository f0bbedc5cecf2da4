import {
  documentTypes,
  type Invoice,
  isBlank,
  isCreditNote,
  type JsonObject,
  MAX_VIOLATIONS,
  profileOf,
  withoutBlanks,
} from "@falaj/invoice";
import { localNameOf, pathOf, type XmlElement } from "@falaj/xml";
import { ROOT_NAMES } from "./element-order.ts";
import type { FieldSlot, Keys, Mapping, Slot } from "./mapping.ts";
import { currencyOf, mappingOfRoot, matchChildren } from "./match.ts";
import { fixedValue, impliedValue, readValue, saysTheSame } from "./values.ts";

/** An element or attribute that the canonical invoice has no place for. */
export interface Unmapped {
  readonly path: string;
  readonly line?: number;
}

interface Reading {
  readonly root: XmlElement;
  readonly currency: string;
  readonly unmapped: Unmapped[];
  /** Fields that may turn out to say no more than the writer would by itself. */
  readonly implied: { scope: JsonObject; slot: FieldSlot }[];
}

/** These are about the file, not the invoice. */
const WITHOUT_MEANING = new Set(["UBLVersionID", "schemaLocation"]);

/**
 * Maps a UBL Invoice or CreditNote to the canonical invoice, and judges nothing. Amounts stay as they are written.
 * A required field that the document lacks comes out blank.
 */
export function readInvoice(root: XmlElement): { invoice: Invoice; unmapped: Unmapped[] } {
  const reading: Reading = { root, currency: currencyOf(root), unmapped: [], implied: [] };
  const fields: JsonObject = {};
  readElement(mappingOfRoot(root), root, fields, reading);
  dropImplied(reading);
  return { invoice: withoutBlanks({ ...fields, ...typeOf(root, fields) }), unmapped: reading.unmapped };
}

function readElement(mapping: Mapping, element: XmlElement, scope: JsonObject, reading: Reading): void {
  if (mapping.text && !readSlot(mapping.text, element.text, scope, reading)) noteUnmapped(reading, element);
  for (const [name, text] of Object.entries(element.attributes)) {
    const slot = mapping.attributes.find(([known]) => known === name)?.[1];
    if (!slot || !readSlot(slot, text, scope, reading)) noteUnmapped(reading, element, name);
  }
  if (element.children.length === 0) return;
  const matches = matchChildren(mapping, element, reading.currency);
  for (const [index, child] of element.children.entries()) {
    const match = matches[index];
    if (!match) noteUnmapped(reading, child);
    else if (match.list) readItem(match, match.list.keys, child, scope, reading);
    else readElement(match, child, scope, reading);
  }
}

function readItem(mapping: Mapping, list: Keys, element: XmlElement, scope: JsonObject, reading: Reading): void {
  const item: JsonObject = {};
  readElement(mapping, element, item, reading);
  if (Object.keys(item).length === 0) return;
  const items = valueAt(scope, list) as JsonObject[] | undefined;
  if (items) items.push(item);
  else setValue(scope, list, [item]);
}

/** Whether the canonical invoice now holds all that the text said. */
function readSlot(slot: Slot, text: string, scope: JsonObject, reading: Reading): boolean {
  if (!slot.field) return saysTheSame(text, fixedValue(slot.fixed, reading.currency));
  const value = readValue(slot.field, text);
  if (value === undefined) return isBlank(text);
  setValue(scope, slot.keys, value);
  if (slot.implied) reading.implied.push({ scope, slot });
  return true;
}

function valueAt(scope: JsonObject, keys: Keys): unknown {
  let value: unknown = scope;
  for (const key of keys) {
    value = (value as JsonObject)[key];
    if (value === undefined) return undefined;
  }
  return value;
}

function ownerOf(scope: JsonObject, keys: Keys): JsonObject {
  let owner = scope;
  for (const key of keys.slice(0, -1)) {
    owner[key] ??= {};
    owner = owner[key] as JsonObject;
  }
  return owner;
}

function setValue(scope: JsonObject, keys: Keys, value: unknown): void {
  ownerOf(scope, keys)[keys.at(-1) as string] = value;
}

function noteUnmapped({ root, unmapped }: Reading, element: XmlElement, attribute?: string): void {
  if (unmapped.length >= MAX_VIOLATIONS || WITHOUT_MEANING.has(localNameOf(attribute ?? element.name))) return;
  unmapped.push({ path: pathOf(element, root) + (attribute ? `/@${attribute}` : ""), line: element.line });
}

/** So that an invoice comes back from its own UBL without fields that its sender never gave. */
function dropImplied({ implied }: Reading): void {
  for (const { scope, slot } of implied) {
    if (valueAt(scope, slot.keys) !== impliedValue(slot, scope)) continue;
    delete ownerOf(scope, slot.keys)[slot.keys.at(-1) as string];
  }
}

/** The root decides between invoice and credit note, whatever the type code says. */
function typeOf(
  root: XmlElement,
  { typeCode, specificationIdentifier }: JsonObject,
): Pick<Invoice, "documentKind" | "billingMode"> {
  const creditNote = root.name === ROOT_NAMES.creditNote;
  const type = documentTypes.find((known) => known.typeCode === typeCode && isCreditNote(known) === creditNote);
  const selfBilled = String(specificationIdentifier).startsWith(profileOf("self-billing").specificationIdentifier);
  return {
    documentKind: type?.documentKind ?? (creditNote ? "tax-credit-note" : "tax-invoice"),
    billingMode: selfBilled ? "self-billing" : (type?.billingMode ?? "standard"),
  };
}
