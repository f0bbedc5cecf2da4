import { type Static, type TArray, type TOptional, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";
import { Closed, OneOf } from "../schemas.ts";

export const DateOrder = OneOf(["dmy", "mdy", "ymd"], { description: "How to read a date such as 03/04/26." });
export const DecimalMark = OneOf(["point", "comma"], { description: "How to read a number such as 1,250." });
export const Encoding = Type.String({ maxLength: 40, description: "A CSV file's encoding, such as `windows-1256`." });
export const PresetId = Type.String({ maxLength: 100, description: "A layout that `GET /csv-presets` lists." });

type Word = string | number | boolean;

function ByName<Value>(value: object, description: string): TUnsafe<Record<string, Value>> {
  return Type.Unsafe({ type: "object", additionalProperties: value, maxProperties: 1000, description });
}

function Several<Item extends TSchema>(item: Item, maxItems: number, description: string): TOptional<TArray<Item>> {
  return Type.Optional(Type.Array(item, { maxItems, description }));
}

const Name = (description: string): ReturnType<typeof Type.String> => Type.String({ maxLength: 200, description });
const Cells = ByName<Word>({}, "Values, by Falaj's column.");

const MappingRule = Closed({
  when: ByName<string>(
    Type.String(),
    'By header, the word that a row must have. `*` is any but blank or zero, `""` is blank or zero, and `A-*` a beginning.',
  ),
  set: Type.Optional(Cells),
  copy: Type.Optional(ByName<string>(Type.String(), "By Falaj's column: the header whose cell it takes.")),
});
export type MappingRule = Static<typeof MappingRule>;

const MappedAmount = Closed({
  header: Name("The column of a net amount."),
  name: Type.Optional(Name("Follows the item's name, in brackets.")),
  set: Type.Optional(Cells),
  untaxed: Type.Optional(Name("Stands for the row's tax category where `line_vat` is the VAT of its other amounts.")),
});
export type MappedAmount = Static<typeof MappedAmount>;

const Lookup = Closed({
  column: Name("Falaj's column to fill."),
  key: Name("The header that both sheets have."),
  header: Name("The other sheet's header to take the value from."),
  sheet: Type.Optional(Name("Default: the first that has both headers.")),
  after: Type.Optional(Name("Only cells with this text count, and only what follows it.")),
  before: Type.Optional(Name("The value ends where this text begins.")),
});
export type Lookup = Static<typeof Lookup>;

const Repair = Closed({
  invoiceId: Type.String({ maxLength: 400 }),
  fingerprint: Name("The item's, from `POST /validate/file`. Once its rows change, the repair lapses."),
  rows: Several(Type.Integer(), 10_000, "The lines to fill, each by its distance from the first row. Default: all."),
  set: Cells,
});
export type Repair = Static<typeof Repair>;

export const CsvMapping = Closed(
  {
    preset: Type.Optional(PresetId),
    columns: ByName<string>(
      Type.String(),
      "From the file's header to Falaj's column, or to `\"\"`. Only these are read.",
    ),
    values: Type.Optional(
      ByName<Record<string, Word | Record<string, Word>>>(
        ByName({}, "From a word to a value, or to an object that sets several columns."),
        "By the file's header.",
      ),
    ),
    defaults: Type.Optional(ByName<Word>({}, "By Falaj's column: the value of a blank or absent cell.")),
    skip: Type.Optional(
      ByName<string[]>(Type.Array(Type.String()), "By the file's header: words that leave a row out."),
    ),
    rules: Several(MappingRule, 500, "Values for rows that meet conditions. Of two rules, the later wins."),
    amounts: Several(MappedAmount, 20, "For rows with several amounts. Each that is not zero gives a line."),
    lookups: Several(Lookup, 10, "Values from another sheet."),
    repairs: Several(Repair, 5000, "Values for one invoice's blank cells."),
    idPrefix: Type.Optional(Type.String({ maxLength: 100, description: "Goes before each number: `DXB-{year}-`." })),
    sheets: Several(Name("A sheet's name, or `*` for all that have the same columns."), 50, "The sheets to read."),
    dateOrder: Type.Optional(DateOrder),
    decimalMark: Type.Optional(DecimalMark),
    encoding: Type.Optional(Encoding),
  },
  "CsvMapping",
);
export type CsvMapping = Static<typeof CsvMapping>;
export const SavedCsvMapping = Closed({ name: Type.String(), ...CsvMapping.properties }, "SavedCsvMapping");

/** With a preset, it needs no columns of its own. */
export const NewCsvMapping = Closed(
  { ...CsvMapping.properties, columns: Type.Optional(CsvMapping.properties.columns) },
  "NewCsvMapping",
);

export const CsvPreset = Type.Object(
  {
    id: Type.String(),
    name: Type.String(),
    basis: OneOf(["export", "source-code"], { description: "What its layout was taken from." }),
    advice: Type.Optional(Type.String({ description: "What to make sure of, which no check can tell." })),
    questions: ByName<string>(Type.String(), "By Falaj's column: what only the company can say."),
    mapping: CsvMapping,
  },
  { title: "CsvPreset" },
);
export type CsvPreset = Static<typeof CsvPreset>;
