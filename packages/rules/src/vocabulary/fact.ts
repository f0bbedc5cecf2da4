import type { XmlElement } from "@falaj/xml";

interface Memory<Value> {
  /** Nearly every fact is about one element, the root, so the first is kept without a map. */
  element: XmlElement | undefined;
  value: Value | undefined;
  others: Map<XmlElement, Value> | undefined;
}

const inUse: Memory<unknown>[] = [];

/** Something that many rules ask of an element. It is worked out once in a validation. */
export function fact<Value>(compute: (element: XmlElement) => Value): (element: XmlElement) => Value {
  const memory: Memory<Value> = { element: undefined, value: undefined, others: undefined };
  return (element) => {
    if (memory.element === element) return memory.value as Value;
    if (memory.others?.has(element)) return memory.others.get(element) as Value;
    const value = compute(element);
    if (memory.element) {
      memory.others = (memory.others ?? new Map()).set(element, value);
    } else {
      memory.element = element;
      memory.value = value;
      inUse.push(memory);
    }
    return value;
  };
}

/** A validation is synchronous and runs in here, so no document is kept beyond its own. */
export function withFacts<Result>(validate: () => Result): Result {
  try {
    return validate();
  } finally {
    for (const memory of inUse.splice(0)) memory.element = memory.value = memory.others = undefined;
  }
}
