import type { XmlElement } from "@falaj/xml";

const inUse: Map<XmlElement, unknown>[] = [];

/** Something that many rules ask of an element, most often the root. It is worked out once in a validation. */
export function fact<Value>(compute: (element: XmlElement) => Value): (element: XmlElement) => Value {
  const known = new Map<XmlElement, Value>();
  return (element) => {
    let value = known.get(element);
    if (value === undefined) {
      value = compute(element);
      if (known.size === 0) inUse.push(known);
      known.set(element, value);
    }
    return value;
  };
}

/** A validation is synchronous and ends with this, so no document outlives its own. */
export function forgetFacts(): void {
  for (const known of inUse.splice(0)) known.clear();
}
