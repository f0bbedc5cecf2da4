import { intern, NAMESPACES, nameIn } from "@falaj/xml";
import { type ContentType, compileChildren } from "./child-order.ts";
import table from "./ubl-2.1.json" with { type: "json" };
import { oneOf, VALUE_FORMS, type ValueForm } from "./value-forms.ts";

/** One type of the table, which `tools/src/content-model` derives from the schemas of OASIS UBL 2.1. */
interface Entry {
  /** The global elements of this type. */
  readonly elements?: string;
  /** The type whose value and attributes it inherits. */
  readonly base?: string;
  /** The notation of `compileChildren`. */
  readonly children?: string;
  /** Text may stand between the children. */
  readonly mixed?: boolean;
  /** Each is `name`, then `=type` unless any text will do, then `?` if it is optional. */
  readonly attributes?: string;
  readonly values?: readonly string[];
}

export const ANY_TYPE = "xs:anyType";

const ENTRIES: Record<string, Entry> = {
  ...table.types,
  [ANY_TYPE]: { children: "#lax*", mixed: true },
};
const URIS: Record<string, string> = { ...NAMESPACES, ...table.namespaces };

// These are filled on demand: a document meets few of UBL's types, and a command must start at once.
const types = new Map<string, ContentType>();
let typeNamesOfElements: Map<string, string> | undefined;
let tableNamesOfTypes: Map<string, string> | undefined;

export function contentType(name: string): ContentType {
  const type = types.get(name) ?? compile(name, ENTRIES[name] ?? {});
  types.set(name, type);
  return type;
}

/** The type of a global element. */
export function typeOfElement(name: string): ContentType | undefined {
  typeNamesOfElements ??= new Map(
    Object.entries(ENTRIES).flatMap(([type, { elements }]) => wordsOf(elements).map((e) => [treeName(e), type])),
  );
  const typeName = typeNamesOfElements.get(name);
  return typeName === undefined ? undefined : contentType(typeName);
}

/** The type that an `xsi:type` names. */
export function typeNamed(name: string): ContentType | undefined {
  tableNamesOfTypes ??= new Map([...Object.keys(ENTRIES), ...VALUE_FORMS.keys()].map((type) => [treeName(type), type]));
  const listed = tableNamesOfTypes.get(name);
  if (listed) return contentType(listed);
  const owner = name.endsWith("Type") ? typeOfElement(name.slice(0, -"Type".length)) : undefined;
  return owner && standsForOwnTypes(owner) ? owner : undefined;
}

/** The table lists `cbc:ID` under `udt:IdentifierType`, and leaves out the `cbc:IDType` that UBL puts between them. */
export function standsForOwnTypes(type: ContentType): boolean {
  return type.name.startsWith("udt:");
}

function compile(name: string, entry: Entry): ContentType {
  const base = entry.base === undefined ? undefined : contentType(entry.base);
  const declared = wordsOf(entry.attributes);
  return {
    name,
    base,
    value: entry.values ? oneOf(entry.values) : (VALUE_FORMS.get(name) ?? base?.value),
    children: entry.children === undefined ? undefined : compileChildren(entry.children, treeName),
    mixed: entry.mixed === true,
    attributes: new Map([...(base?.attributes ?? []), ...declared.map(attributeOf)]),
    requiredAttributes: declared.filter((word) => !word.endsWith("?")).map((word) => attributeOf(word)[0]),
  };
}

function attributeOf(word: string): [name: string, form: ValueForm] {
  const [name = "", type = "xs:string"] = word.replace("?", "").split("=");
  return [intern(name), contentType(type).value as ValueForm];
}

function treeName(tableName: string): string {
  const [prefix = "", localName = ""] = tableName.split(":");
  return prefix in NAMESPACES ? tableName : nameIn(URIS[prefix] as string, localName);
}

function wordsOf(list: string | undefined): string[] {
  return list?.split(" ") ?? [];
}
