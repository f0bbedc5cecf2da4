import { escapeAttribute, localNameOf, NAMESPACES, namespaceOf } from "@falaj/xml";
import type { Place } from "../child-order.ts";
import { type ContentType, contentType, typeOfElement } from "../content-model.ts";
import table from "../ubl-2.1.json" with { type: "json" };
import type { ValueForm } from "../value-forms.ts";

const URIS: Record<string, string> = { ...NAMESPACES, ...table.namespaces, x: "urn:example:x" };
const PREFIXES = new Map(Object.entries(URIS).map(([prefix, uri]) => [uri, prefix]));
const DECLARATIONS = [...PREFIXES].map(([uri, prefix]) => ` xmlns:${prefix}="${uri}"`).join("");

const VALUES = [
  ...["1", "-0.50", "+.5", "7.", "true", "en", "ar-AE", "QUJD", "QQ==", "QUI=", "OIDAsURN", "id", "other", ""],
  ...["2024-02-29", "-0004-02-29Z", "12026-12-31+14:00", "23:59:59.5-04:00", "24:00:00", "2026-12-14T10:00:00Z"],
  ...["https://u@example.com:80/a%20b?c=[1]#d", "http://[::1]:8/", "urn:a:[b]", "//", "a://"],
];
const TYPOS = ["", ..."0129.-+:/?#%[]@= \n\u00A0eTZ,é٣"];
const ODD_ATTRIBUTES = [
  ...['xsi:nil="true"', 'xsi:nil="no"', 'xsi:other="1"', 'xml:lang="en"', 'x:a="1"', 'unitCode="1"', 'Id="id"'],
  ...["xs:string", "xs:token", "xs:int", "xs:anyType", "udt:TextType", "cbc:IDType", "x:T", "no:T"].map(
    (type) => `xsi:type="${type}"`,
  ),
  ...['xsi:schemaLocation="a b c"', 'xsi:schemaLocation="a %"', 'xsi:noNamespaceSchemaLocation="a b"'],
];
const ODD_CONTENT = ["text", "\u00A0", "<![CDATA[ ]]>", "&#10;", "<!-- c -->", "<x:other/>", "<plain/>", "<cbc:ID/>"];

/**
 * Small documents that walk the table at random, with a slip here and there. Each holds one of the
 * table's global elements as an extension, where it is checked as it would be in its own place.
 */
export function* randomDocuments(count: number): Generator<string> {
  const writer = new RandomWriter();
  const groups = Object.values(table.types).flatMap((type) => ("elements" in type ? type.elements : []));
  const ofValues = groups.filter((group) => group.startsWith("cbc:"));
  for (let index = 0; index < count; index++) {
    const group = writer.pick(index % 3 === 0 ? ofValues : groups);
    yield writer.document(writer.pick(["ubl:Invoice", "cn:CreditNote"]), writer.pick(group.split(" ")));
  }
}

class RandomWriter {
  #state = 4;
  #slips = 0;

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)] as Item;
  }

  document(root: string, tableName: string): string {
    const [prefix = "", localName] = tableName.split(":");
    const name = prefix in NAMESPACES ? tableName : `{${URIS[prefix]}}${localName}`;
    this.#slips = prefix === "cbc" ? 0.4 : 0.06;
    const content = `<x:holder>${this.#element(name, typeOfElement(name), 2)}</x:holder>`;
    const extension = `<ext:UBLExtension><ext:ExtensionContent>${content}</ext:ExtensionContent></ext:UBLExtension>`;
    this.#slips = 0.002;
    const start = typeOfElement(root)?.children?.after("ext:UBLExtensions") as Place;
    return `<${root}${DECLARATIONS}><ext:UBLExtensions>${extension}</ext:UBLExtensions>${this.#children(start, 1)}</${root}>`;
  }

  #element(name: string, type: ContentType | undefined, depth: number): string {
    const tag = `${PREFIXES.get(namespaceOf(name))}:${localNameOf(name)}`;
    const attributes = new Map<string, string>();
    for (const [attribute, form] of type?.attributes ?? []) {
      const isGiven = type?.requiredAttributes.includes(attribute) ? !this.#slip() : this.#random() < 0.15;
      if (isGiven) attributes.set(attribute, `${attribute}="${this.#value(form)}"`);
    }
    if (this.#slip(0.3)) {
      const odd = this.pick([...ODD_ATTRIBUTES, `xsi:type="${tag}Type"`]);
      attributes.set(odd.replace(/=.*/, ""), odd);
    }
    const content = type?.children ? this.#children(type.children, depth) : type?.value ? this.#value(type.value) : "";
    const odd = this.#slip(0.3) ? this.pick(ODD_CONTENT) : "";
    // Xerces crashes on base64 that holds a character outside ASCII.
    const isBase64 = type?.value === contentType("xs:base64Binary").value;
    const all = isBase64 ? (odd + content).replace(/[^\n -~]/g, "!") : odd + content;
    return `<${[tag, ...attributes.values()].join(" ")}>${all}</${tag}>`;
  }

  #children(start: Place, depth: number): string {
    const way: Place[] = [];
    let place = start;
    while (depth > 0 && place.next.size > 0 && this.#random() < 0.8) {
      place = this.pick([...place.next.values()]);
      way.push(place);
    }
    if (!place.mayEnd) way.push(...place.wayTo(({ mayEnd }) => mayEnd));
    const children = way.map((each) => this.#child(each, depth - 1));
    if (children.length > 0 && this.#slip(3)) {
      const moved = this.pick([[], [this.pick(children)]]);
      children.splice(Math.floor(this.#random() * children.length), this.pick([0, 1]), ...moved);
    }
    return children.join("\n");
  }

  #child(place: Place, depth: number): string {
    const name = place.wildcard ? this.pick(["{urn:example:x}any", "cbc:DueDate", "ext:ExtensionURI"]) : place.name;
    return this.#element(name, place.localType ? contentType(place.localType) : typeOfElement(name), depth);
  }

  #value(form: ValueForm): string {
    const characters = [...this.pick(VALUES.filter(form.accepts))];
    while (this.#slip(1.5)) {
      characters.splice(Math.floor(this.#random() * (characters.length + 1)), this.pick([0, 1, 1]), this.pick(TYPOS));
    }
    return escapeAttribute(characters.join(""));
  }

  #slip(weight = 1): boolean {
    return this.#random() < this.#slips * weight;
  }

  /** Park and Miller's generator, so that every run sees the same documents. */
  #random(): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }
}
