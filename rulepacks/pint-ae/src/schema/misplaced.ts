import { localNameOf, type XmlElement } from "@falaj/xml";
import type { Place } from "./child-order.ts";

export interface Misplacement {
  readonly kind: "unknown" | "missing" | "repeated" | "disordered";
  readonly message: string;
  /** The child's own place, if its parent has one for it, so that checking can go on from there. */
  readonly place?: Place;
  /** The first of the siblings that are missing. */
  readonly missing?: string;
}

/** Explains why `child` cannot follow the place `current`, in terms of what to change. */
export function explainMisplaced(child: XmlElement, parent: XmlElement, start: Place, current: Place): Misplacement {
  const isOwnPlace = (place: Place): boolean => place.admits(child.name);
  const disorder = (place: Place, cure: string): Misplacement => ({
    kind: "disordered",
    place,
    message: `${child.name} is out of order in ${parent.name}. ${cure}.`,
  });

  const ahead = current.later().find(isOwnPlace);
  if (ahead) {
    const skipped = current.wayTo(isOwnPlace).slice(0, -1);
    const lack = explainLack(parent, skipped, ` before ${child.name}`);
    return lack ? { ...lack, place: ahead } : disorder(ahead, `Move it after ${listOf(skipped)}`);
  }

  const place = start.later().find(isOwnPlace);
  if (!place) return { kind: "unknown", message: explainUnknown(child, parent, start) };
  if (place.wildcard) {
    return { kind: "repeated", message: `${parent.name} has no room for another element. Remove ${child.name}.` };
  }
  if (parent.child(child.name) !== child && !place.after(child.name)) {
    return { kind: "repeated", message: `${child.name} may appear only once in ${parent.name}. Remove one.` };
  }
  const followers = new Set(place.later().map(({ name }) => name));
  const follower = parent.children.find(({ name }) => name !== child.name && followers.has(name));
  return disorder(place, follower ? `Move it before ${follower.name}` : `It cannot stand with ${current.name}`);
}

/** Names those of the `required` children that the parent does not have anywhere. */
export function explainLack(parent: XmlElement, required: readonly Place[], where = ""): Misplacement | undefined {
  const absent = required.filter(({ name }) => !parent.child(name));
  if (absent.length === 0) return undefined;
  const message = `${parent.name} lacks ${listOf(absent)}. Add ${absent.length > 1 ? "them" : "it"}${where}.`;
  return { kind: "missing", missing: absent[0]?.name, message };
}

function explainUnknown(child: XmlElement, parent: XmlElement, start: Place): string {
  const spelling = localNameOf(child.name).toLowerCase();
  const meant = start.later().find(({ name }) => localNameOf(name).toLowerCase() === spelling);
  const refusal = `${child.name} is not allowed in ${parent.name}.`;
  if (meant) return `${refusal} Write ${meant.name}: check the spelling and the namespace.`;
  if (start.later().some(({ wildcard }) => wildcard)) return `${refusal} Give it a namespace of your own.`;
  return `${refusal} Remove it, or move it to the element that it belongs in.`;
}

function listOf(places: readonly Place[]): string {
  return places.map(({ name, wildcard }) => (wildcard ? "an element of another namespace" : name)).join(" and ");
}
