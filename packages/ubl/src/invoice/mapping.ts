import { type Field, type Fields, invoiceFields, type Value } from "@falaj/invoice";
import { localNameOf } from "@falaj/xml";
import { orderOfChildren, ROOT_NAMES, type Syntax } from "./element-order.ts";
import { Places } from "./places.ts";
import { parsePath, type Step, type Test } from "./steps.ts";

/** The way to a field from the invoice or, inside a list, from the list's item. */
export type Keys = readonly string[];

/** A field's keys, and its number among the `Places` of the root or of its list. */
export interface Located {
  readonly keys: Keys;
  readonly place: number;
}

/** An element's text or one of its attributes: it holds a field, or always the same value. */
export type Slot = FieldSlot | { readonly field?: undefined; readonly fixed: string };

/** It repeats what the writer asks of the field: fields come in so many shapes that V8 reads them slowly. */
export interface FieldSlot extends Located, Pick<Value, "implied" | "prefix"> {
  readonly field: Value;
}

/** The model turned inside out: one UBL element, and the fields that it holds. */
export interface Mapping {
  readonly key: string;
  readonly name: string;
  readonly test?: Test;
  /** Set when the element is repeated, once for each item of this list. */
  readonly list?: Located;
  /** Of the fields below the root, or below a list's element. */
  readonly places: Places;
  text?: Slot;
  readonly attributes: [name: string, slot: Slot][];
  readonly children: Mapping[];
  /** The element is written when any of these has a value. One without any goes wherever its parent goes. */
  readonly reasons: Located[];
}

function mappingFor({ key, name, test }: Step, list?: Located): Mapping {
  const mapping: Mapping = {
    key,
    name,
    test,
    list,
    places: new Places(),
    text: undefined,
    attributes: [],
    children: [],
    reasons: [],
  };
  if (test && !test.negated) fill(mapping, test.path, { fixed: test.value });
  return mapping;
}

/** Walks down from `from`, adding what is missing. Each element on the way is to be written for `reason`. */
function reach(from: Mapping, steps: readonly Step[], reason?: Located): Mapping {
  let current = from;
  for (const step of steps) {
    let next = current.children.find((child) => child.key === step.key && !child.list);
    if (!next) {
      next = mappingFor(step);
      current.children.push(next);
    }
    if (reason) next.reasons.push(reason);
    current = next;
  }
  return current;
}

function fill(scope: Mapping, path: string, slot: Slot): void {
  const { steps, attribute } = parsePath(path);
  const reason = slot.field && !slot.field.qualifier && !attribute ? { keys: slot.keys, place: slot.place } : undefined;
  const target = reach(scope, steps, reason);
  if (attribute === undefined) {
    target.text = slot;
    return;
  }
  const earlier = target.attributes.find(([name]) => name === attribute);
  if (earlier) earlier[1] = slot;
  else target.attributes.push([attribute, slot]);
}

function pathIn(syntax: Syntax, { path }: Field): string | undefined {
  return typeof path === "string" ? path : path?.[syntax];
}

/** `scope` is the root or a list's element; `at` and `keys` lead from there to the group that holds `fields`. */
function addFields(syntax: Syntax, scope: Mapping, fields: Fields, at: string, keys: Keys): void {
  for (const [name, field] of Object.entries(fields)) {
    const ownPath = pathIn(syntax, field);
    if (ownPath === undefined) continue;
    const path = `${at}/${ownPath}`;
    if (field.kind === "group") addFields(syntax, scope, field.fields, path, [...keys, name]);
    else if (field.kind === "list") addFields(syntax, addList(scope, path, [...keys, name]), field.fields, "", []);
    else {
      const { implied, prefix } = field;
      fill(scope, path, {
        field,
        keys: [...keys, name],
        place: scope.places.indexOf([...keys, name]),
        implied,
        prefix,
      });
      if (field.currency) fill(scope, `${path}/@currencyID`, { fixed: field.currency });
      for (const [beside, fixed] of Object.entries(field.fixed ?? {})) fill(scope, `${at}/${beside}`, { fixed });
    }
  }
}

function addList(scope: Mapping, path: string, keys: Keys): Mapping {
  const { steps } = parsePath(path);
  const list = { keys, place: scope.places.indexOf(keys) };
  const item = mappingFor(steps.at(-1) as Step, list);
  reach(scope, steps.slice(0, -1), list).children.push(item);
  return item;
}

function putInUblOrder(mapping: Mapping): void {
  const order = orderOfChildren(localNameOf(mapping.name));
  const position = (child: Mapping): number => order?.indexOf(localNameOf(child.name)) ?? 0;
  mapping.children.sort((a, b) => position(a) - position(b));
  mapping.children.forEach(putInUblOrder);
}

function buildMapping(syntax: Syntax): Mapping {
  const root = mappingFor({ key: ROOT_NAMES[syntax], name: ROOT_NAMES[syntax] });
  addFields(syntax, root, invoiceFields, "", []);
  putInUblOrder(root);
  return root;
}

const built: Partial<Record<Syntax, Mapping>> = {};

/** Built on first use, so that importing this package stays cheap. */
export function rootMapping(syntax: Syntax): Mapping {
  built[syntax] ??= buildMapping(syntax);
  return built[syntax];
}
