import { localNameOf, type XmlElement } from "@falaj/xml";

const MAX_QUOTED = 60;

/** A value that a rule cannot work with. XPath raises a dynamic error there, and the official pack stops. */
export class EvaluationError extends Error {
  readonly element: XmlElement;

  /** `problem` goes on from the element's name and value: "is not a number". */
  constructor(element: XmlElement, problem: string) {
    const value = element.children.length === 0 ? ` "${shortened(element.text)}"` : "";
    super(`${localNameOf(element.name)}${value} ${problem}`);
    this.element = element;
  }
}

/** A caller's value, cut to a length that suits a message. */
export function shortened(value: string): string {
  return value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED).toWellFormed()}…` : value;
}
