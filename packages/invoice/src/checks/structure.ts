import { fieldNamed, isAbsent, isBlank, isObject, type JsonObject, requiredFields } from "../model/blanks.ts";
import type { Field, Fields, List } from "../model/field.ts";
import { MAX_VIOLATIONS, type Violation, violation } from "../violation.ts";
import { nearestName } from "./nearest-name.ts";
import { describeJson, problemWith, quoted } from "./value-form.ts";

/** Checks an object against the fields declared for it: none unknown, none missing, each of its type and form. */
export function structureViolations(fields: Fields, object: JsonObject): Violation[] {
  const found: Violation[] = [];
  checkMembers(fields, object, "", found);
  checkRequired(fields, object, "", found);
  return found;
}

export function missing(path: string, why = ""): Violation {
  return violation("MANDATORY_FIELD", path, `${path} is required${why}.`);
}

export function malformed(path: string, problem: string): Violation {
  return violation("FIELD_FORMAT", path, `${path} ${problem}.`);
}

function checkMembers(fields: Fields, object: JsonObject, prefix: string, found: Violation[]): void {
  for (const name of Object.keys(object)) {
    if (found.length >= MAX_VIOLATIONS) return;
    const field = fieldNamed(fields, name);
    const value = object[name];
    if (value === undefined) continue;
    if (!field) found.push(unknownField(fields, name, prefix));
    else if (value !== null) checkField(field, value, prefix + name, found);
  }
}

function checkRequired(fields: Fields, object: JsonObject, prefix: string, found: Violation[]): void {
  for (const [name] of requiredFields(fields)) {
    if (isEmpty(object[name])) found.push(missing(prefix + name));
  }
}

/** Null, blank text, `[]` and `{}`. Anything else was meant as a value, and is judged as one. */
function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return isBlank(value);
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || (isObject(value) && Object.values(value).every(isEmptyScalar));
}

function isEmptyScalar(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && isBlank(value));
}

function checkField(field: Field, value: unknown, path: string, found: Violation[]): void {
  if (field.kind === "value") {
    const problem = problemWith(field, value);
    if (problem) found.push(malformed(path, problem));
  } else if (value === "") {
    return;
  } else if (field.kind === "list") {
    checkList(field, value, path, found);
  } else if (isObject(value)) {
    checkMembers(field.fields, value, `${path}.`, found);
    if (!isEmpty(value)) checkRequired(field.fields, value, `${path}.`, found);
  } else {
    found.push(malformed(path, `must be an object, not ${describeJson(value)}`));
  }
}

function checkList(list: List, value: unknown, path: string, found: Violation[]): void {
  if (!Array.isArray(value)) {
    found.push(malformed(path, `must be an array, not ${describeJson(value)}`));
    return;
  }
  for (let index = 0; index < value.length && found.length < MAX_VIOLATIONS; index++) {
    checkItem(list, value[index], `${path}[${index}]`, found);
  }
}

function checkItem(list: List, item: unknown, path: string, found: Violation[]): void {
  if (!isObject(item)) {
    found.push(malformed(path, `must be an object, not ${describeJson(item)}`));
    return;
  }
  const before = found.length;
  checkMembers(list.fields, item, `${path}.`, found);
  checkRequired(list.fields, item, `${path}.`, found);
  const mayBeEmpty = found.length === before && !list.keepsBlanks && requiredFields(list.fields).length === 0;
  if (mayBeEmpty && isAbsent({ ...list, kind: "group" }, item)) found.push(missing(path, " to hold a value"));
}

function unknownField(fields: Fields, name: string, prefix: string): Violation {
  const path = prefix + quoted(name).slice(1, -1);
  const suggestion = nearestName(name, Object.keys(fields));
  return violation("UNKNOWN_FIELD", path, `${path} is not a field. The nearest is ${prefix}${suggestion}.`, {
    suggestion,
  });
}
