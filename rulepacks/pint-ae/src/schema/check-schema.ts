import { type Finding, type FindingDetail, MAX_FINDINGS, SCHEMA_RULE, shortened } from "@falaj/rules";
import { trim } from "@falaj/rules/vocabulary";
import { fieldOf, isInvoiceDocument } from "@falaj/ubl";
import { isBlank, NAMESPACES, NO_ATTRIBUTES, pathOf, resolveName, type XmlElement } from "@falaj/xml";
import type { ContentType, Place } from "./child-order.ts";
import { ANY_TYPE, contentType, standsForOwnTypes, typeNamed, typeOfElement } from "./content-model.ts";
import { explainLack, explainMisplaced } from "./misplaced.ts";
import { BOOLEAN, UNIQUE_ID, URI, type ValueForm } from "./value-forms.ts";

const SCHEMA_LOCATIONS: ValueForm = {
  description: "a list of URIs",
  accepts: (text) => text.split(/[ \t\r\n]+/).every(URI.accepts),
};
/** Any element may carry these. `xsi:type` is checked by itself, and `xsi:nil` suits no element of UBL. */
const INSTANCE_ATTRIBUTES = new Map([
  ["xsi:schemaLocation", SCHEMA_LOCATIONS],
  ["xsi:noNamespaceSchemaLocation", URI],
]);

/** What the schemas of UBL 2.1 find wrong with an Invoice or a CreditNote, which may stand in an envelope. */
export function checkSchema(root: XmlElement): Finding[] {
  return new SchemaCheck(root).run();
}

class SchemaCheck {
  readonly #root: XmlElement;
  readonly #findings: Finding[] = [];
  readonly #ids = new Set<string>();
  #faults = 0;

  constructor(root: XmlElement) {
    this.#root = root;
  }

  run(): Finding[] {
    const root = this.#root;
    if (isInvoiceDocument(root)) this.#element(root, typeOfElement(root.name));
    else {
      const expected = `an Invoice in ${NAMESPACES.ubl} or a CreditNote in ${NAMESPACES.cn}`;
      this.#report(root, `The document must be ${expected}, not ${root.name}.`);
    }
    return this.#findings;
  }

  /** An element of an extension has no declared type. Those within it that have one are still checked. */
  #element(element: XmlElement, declared: ContentType | undefined): void {
    const hasAttributes = element.attributes !== NO_ATTRIBUTES;
    const type = (hasAttributes && this.#namedType(element, declared)) || declared || contentType(ANY_TYPE);
    if (hasAttributes) this.#attributes(element, type, declared !== undefined);
    for (const name of type.requiredAttributes) {
      if (element.attributes[name] === undefined) {
        this.#report(element, `${element.name} needs the attribute ${name}.`, `@${name}`);
      }
    }
    if (type.children) {
      if (!type.mixed && !isBlank(element.text)) {
        this.#report(element, `${element.name} may hold only elements. Remove the text ${quoted(element.text)}.`);
      }
      this.#children(element, type.children);
    } else if (!type.value) {
      if (element.text !== "" || element.children.length > 0) this.#report(element, `${element.name} must be empty.`);
    } else if (element.children.length > 0) {
      this.#report(element, `${element.name} may hold only a value. Remove ${element.children[0]?.name} from it.`);
    } else if (!type.value.accepts(element.text)) {
      this.#reportValue(element, element.name, type.value, element.text);
    }
  }

  #children(parent: XmlElement, start: Place): void {
    let current = start;
    let inOrder = true;
    for (const child of parent.children) {
      if (this.#faults >= MAX_FINDINGS) return;
      let place = current.after(child.name);
      if (!place) {
        const { kind, message, missing, place: ownPlace } = explainMisplaced(child, parent, start, current);
        // One element out of order makes its neighbours look so too.
        if (inOrder || kind !== "disordered") this.#report(missing ? parent : child, message, missing);
        else this.#faults++;
        inOrder &&= kind !== "disordered";
        place = ownPlace;
      }
      if (!place) continue;
      current = place;
      this.#element(child, place.type ?? this.#typeAt(place, child));
    }
    if (current.mayEnd) return;
    const lack = explainLack(parent, current.wayTo(mayEnd));
    if (lack || inOrder) this.#report(parent, lack?.message ?? `${parent.name} ends too early.`, lack?.missing);
  }

  #typeAt(place: Place, child: XmlElement): ContentType | undefined {
    const type = place.localType === undefined ? typeOfElement(child.name) : contentType(place.localType);
    if (!place.wildcard) place.type = type;
    else if (place.wildcard.strict && !type && child.attributes["xsi:type"] === undefined) {
      this.#report(child, `${child.name} is in no schema that UBL knows. Remove it.`);
    }
    return type;
  }

  #namedType(element: XmlElement, declared: ContentType | undefined): ContentType | undefined {
    const written = element.attributes["xsi:type"];
    if (written === undefined) return undefined;
    const name = resolveName(element, written) ?? "";
    const named = typeNamed(name);
    const suits = declared && standsForOwnTypes(declared) ? name === `${element.name}Type` : derives(named, declared);
    if (suits) return named;
    this.#report(element, `${quoted(written)} is not a type that ${element.name} can have. Remove its xsi:type.`);
    return undefined;
  }

  #attributes(element: XmlElement, type: ContentType, isDeclared: boolean): void {
    for (const name in element.attributes) {
      const value = element.attributes[name] as string;
      const isNil = name === "xsi:nil";
      const form = type.attributes.get(name) ?? (isNil && !isDeclared ? BOOLEAN : INSTANCE_ATTRIBUTES.get(name));
      if (!form) {
        if (name !== "xsi:type" && (isNil || type.name !== ANY_TYPE)) this.#reportAttribute(element, type, name);
      } else if (!form.accepts(value)) {
        this.#reportValue(element, `The attribute ${name} of ${element.name}`, form, value);
      } else if (form === UNIQUE_ID && this.#ids.size === this.#ids.add(trim(value)).size) {
        this.#report(element, `Another element has the ${name} ${quoted(value)}. Give each its own.`);
      }
    }
  }

  #reportAttribute(element: XmlElement, type: ContentType, name: string): void {
    const meant = [...type.attributes.keys()].find((known) => known.toLowerCase() === name.toLowerCase());
    this.#report(
      element,
      `${element.name} may not have the attribute ${name}. ${meant ? `Write ${meant}` : "Remove it"}.`,
    );
  }

  #reportValue(element: XmlElement, subject: string, form: ValueForm, value: string): void {
    const actual = isBlank(value) ? "empty" : quoted(value);
    this.#report(element, `${subject} must be ${form.description}, but it is ${actual}.`, "", shortened(value));
  }

  /** `below` leads from the element to what it lacks. */
  #report(element: XmlElement, message: string, below = "", actual?: string): void {
    // Explaining a fault costs far more than finding it.
    if (this.#faults++ >= MAX_FINDINGS) return;
    const detail: FindingDetail = { field: fieldOf(element, below) };
    if (element.source) detail.line = element.line;
    if (actual !== undefined) detail.actual = actual;
    this.#findings.push({
      rule: SCHEMA_RULE,
      severity: "fatal",
      layer: "xsd",
      path: pathOf(element, this.#root),
      message,
      detail,
    });
  }
}

function mayEnd(place: Place): boolean {
  return place.mayEnd;
}

function derives(type: ContentType | undefined, ancestor: ContentType | undefined): boolean {
  if (!type) return false;
  return !ancestor || ancestor.name === ANY_TYPE || type === ancestor || derives(type.base, ancestor);
}

function quoted(text: string): string {
  return `"${shortened(trim(text))}"`;
}
