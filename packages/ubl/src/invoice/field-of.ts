import type { XmlElement } from "@falaj/xml";
import type { Keys, Mapping } from "./mapping.ts";
import { currencyOf, isInvoiceDocument, mappingOfRoot, matchChildren } from "./match.ts";
import { parsePath } from "./steps.ts";

interface Place {
  readonly mapping: Mapping;
  readonly currency: string;
  /** The list item that the element lies in, such as `lines[2]`; empty outside any list. */
  readonly item: string;
  /** False when the model has no place for the element, and `mapping` is its nearest ancestor's. */
  readonly exact: boolean;
}

/** Siblings are placed together and once, so that a finding on each of 10,000 lines still takes linear time. */
const placesOfChildren = new WeakMap<XmlElement, Map<XmlElement, Place>>();

/**
 * The canonical field that an element of a parsed or built invoice holds, such as `lines[2].netAmount`. For an
 * element that holds several, it is what they have in common: `lines[2]`, `seller.address`, or "" for the root.
 *
 * `below` leads on to something that may be missing, such as `cac:Price/cbc:PriceAmount` or `@unitCode`.
 */
export function fieldOf(element: XmlElement, below = ""): string {
  const place = placeOf(element);
  if (!place) return "";
  const { steps, attribute } = parsePath(place.exact ? below : "");
  let { mapping } = place;
  for (const step of steps) {
    const next =
      mapping.children.find(({ key }) => key === step.key) ?? mapping.children.find(({ name }) => name === step.name);
    if (!next) break;
    if (next.list) return join(place.item, next.list.keys);
    mapping = next;
  }
  const slot = mapping.attributes.find(([name]) => name === attribute)?.[1];
  return join(place.item, slot?.field ? slot.keys : keysOf(mapping));
}

function placeOf(element: XmlElement): Place | undefined {
  if (isInvoiceDocument(element)) {
    return { mapping: mappingOfRoot(element), currency: currencyOf(element), item: "", exact: true };
  }
  const { parent } = element;
  if (!parent) return undefined;
  let places = placesOfChildren.get(parent);
  if (!places) {
    const parentPlace = placeOf(parent);
    if (!parentPlace?.exact) return parentPlace;
    places = placeChildren(parent, parentPlace);
    placesOfChildren.set(parent, places);
  }
  return places.get(element);
}

function placeChildren(parent: XmlElement, place: Place): Map<XmlElement, Place> {
  const matches = matchChildren(place.mapping, parent, place.currency);
  const counts = new Map<Mapping, number>();
  const inexact: Place = { ...place, exact: false };
  const placeFor = (mapping: Mapping | undefined): Place => {
    // What holds no field of its own, such as a tax scheme, belongs to its parent's.
    if (!mapping || !holdsAField(mapping)) return inexact;
    if (!mapping.list) return { ...place, mapping };
    const index = counts.get(mapping) ?? 0;
    counts.set(mapping, index + 1);
    return { ...place, mapping, item: `${join(place.item, mapping.list.keys)}[${index}]` };
  };
  const places = new Map<XmlElement, Place>();
  for (const [index, child] of parent.children.entries()) places.set(child, placeFor(matches[index]));
  return places;
}

function holdsAField(mapping: Mapping): boolean {
  return mapping.text?.field !== undefined || mapping.children.some(holdsAField);
}

function keysOf(mapping: Mapping): Keys {
  if (mapping.text?.field) return mapping.text.keys;
  const [first = [], ...others] = mapping.reasons.map(({ keys }) => keys);
  const parting = first.findIndex((key, depth) => others.some((keys) => keys[depth] !== key));
  return parting < 0 ? first : first.slice(0, parting);
}

function join(item: string, keys: Keys): string {
  return (item ? [item, ...keys] : keys).join(".");
}
