import { localNameOf, type XmlElement } from "@falaj/xml";
import { shortened } from "../report.ts";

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
