/**
 * The vocabulary in which the model is declared.
 *
 * A UBL path is relative to the enclosing group or list item. A step may pick one of several elements of a name:
 * `cac:AllowanceCharge[cbc:ChargeIndicator=false]` is read by that test and written with that value.
 */
export type UblPath = string | { readonly invoice?: string; readonly creditNote?: string } | null;

/** In a path or a fixed value, stands for the document's currency. */
export const DOCUMENT_CURRENCY = "$currency";

export type ValueType = "text" | "code" | "decimal" | "date" | "time" | "uuid" | "base64" | "boolean";

interface Declaration {
  /** The PINT-AE business term or group; empty where the standard has none. */
  readonly term: string;
  /** Null for a field that is stored and never sent. */
  readonly path: UblPath;
  readonly description: string;
  readonly required?: boolean;
}

export interface ValueOptions {
  readonly oneOf?: readonly string[];
  readonly maxLength?: number;
  /** Written when the field is absent and its element is needed; left out again on reading. */
  readonly implied?: string | ((owner: Readonly<Record<string, unknown>>) => string | undefined);
  /** Content that UBL wants beside the value and that carries no information, by path from the same group. */
  readonly fixed?: Readonly<Record<string, string>>;
  /** The currency of an amount. */
  readonly currency?: string;
  /** Text that stands before the value in UBL. */
  readonly prefix?: string;
  /** Like an attribute, it describes a neighbour and is written only with it. */
  readonly qualifier?: boolean;
}

export interface Value<T = unknown> extends Declaration, ValueOptions {
  readonly kind: "value";
  readonly type: ValueType;
  /** Never set: it carries the TypeScript type. */
  readonly sample?: T;
}

export interface Group<F extends Fields = Fields> extends Declaration {
  readonly kind: "group";
  readonly fields: F;
}

export interface List<F extends Fields = Fields> extends Declaration {
  readonly kind: "list";
  readonly fields: F;
  /** Its own rules judge blank text, which elsewhere means "absent". */
  readonly keepsBlanks?: boolean;
}

export type Field = Value | Group | List;
export type Fields = { readonly [name: string]: Field };

type TypeOf<F, Blank> =
  F extends Value<infer T>
    ? T
    : F extends Group<infer G>
      ? Shape<G, Blank>
      : F extends List<infer L>
        ? Shape<L, Blank>[]
        : never;

type RequiredNames<F> = { [K in keyof F]: F[K] extends { required: true } ? K : never }[keyof F];

/** The TypeScript type of a set of fields. `Blank` is what an optional field may hold in place of a value. */
export type Shape<F, Blank = never> = { -readonly [K in RequiredNames<F>]: TypeOf<F[K], Blank> } & {
  -readonly [K in Exclude<keyof F, RequiredNames<F>>]?: TypeOf<F[K], Blank> | Blank;
};

type Declare<T> = (term: string, path: UblPath, description: string, options?: ValueOptions) => Value<T>;

function valueOfType<T = string>(type: ValueType, usual: ValueOptions = {}): Declare<T> {
  return (term, path, description, options) => ({ kind: "value", type, term, path, description, ...usual, ...options });
}

export const text = valueOfType("text");
export const code = valueOfType("code");
export const number = valueOfType("decimal");
export const amount = valueOfType("decimal", { currency: DOCUMENT_CURRENCY });
export const aedAmount = valueOfType("decimal", { currency: "AED" });
export const date = valueOfType("date");
export const time = valueOfType("time");
export const uuid = valueOfType("uuid");
export const base64 = valueOfType("base64");
export const boolean = valueOfType<boolean>("boolean");

export function choice<T extends string>(oneOf: readonly T[], description: string): Value<T> {
  return valueOfType<T>("code")("", null, description, { oneOf });
}

export function group<F extends Fields>(term: string, path: UblPath, description: string, fields: F): Group<F> {
  return { kind: "group", term, path, description, fields };
}

export function list<F extends Fields>(term: string, path: UblPath, description: string, fields: F): List<F> {
  return { kind: "list", term, path, description, fields };
}

export function required<F extends Field>(field: F): F & { readonly required: true } {
  return { ...field, required: true };
}

export function onCreditNotes(path: string): UblPath {
  return { creditNote: path };
}

/** For a tax category's code: PINT-AE knows one tax. */
export function underVat(category: string): ValueOptions {
  return { fixed: { [`${category}/cac:TaxScheme/cbc:ID`]: "VAT" } };
}

/** For an identifier that UBL demands beside the ones that the caller gave. */
export const NOT_APPLICABLE: ValueOptions = { implied: "NA" };
