import { type TObject, type TSchema, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { ErrorBody, ListOf, NoContent } from "../schemas.ts";
import { Violation, Violations } from "../violations.ts";
import { CsvPreset, NewCsvMapping, SavedCsvMapping } from "./mappings.ts";
import { Partner, Product, Profile, SavedPartner, SavedProduct } from "./schemas.ts";

const reading = { method: "GET", access: "read", tag: "Master data" } as const;
const saving = { access: "submit", tag: "Master data" } as const;

export const getProfile = route({
  ...reading,
  id: "getProfile",
  path: "/profile",
  summary: "Read the company profile",
  responses: { 200: Profile, 404: ErrorBody },
});

export const saveProfile = route({
  ...saving,
  id: "saveProfile",
  method: "PUT",
  path: "/profile",
  summary: "Save the company profile",
  description: "The profile is the seller of every invoice that comes from a spreadsheet or `POST /invoices`.",
  body: { uncheckedJson: Profile },
  responses: { 200: Profile, 422: Violations },
});

const checking = {
  query: RulePackQuery,
  method: "POST",
  access: "read",
  tag: "Validation",
  description:
    "Nothing is stored. A warning names what the rules would refuse on an invoice, or an IBAN that cannot be right.",
  responses: { 200: Type.Object({ warnings: Type.Array(Violation) }), 422: Violations },
} as const;

export const validateProfile = route({
  ...checking,
  id: "validateProfile",
  path: "/validate/profile",
  summary: "Try a company profile on an invoice",
  body: { uncheckedJson: Profile },
});

export const validatePartner = route({
  ...checking,
  id: "validatePartner",
  path: "/validate/partner",
  summary: "Try a partner on an invoice",
  body: { uncheckedJson: Partner },
});

const ListQuery = Type.Object({
  q: Type.Optional(
    Type.String({ maxLength: 200, description: "Words that are all parts of a name, an alias, a code or a TRN." }),
  ),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 100, description: "Default: all of them." })),
});

/** Partners and products are kept in the same way. */
function collection<const Noun extends string, Entry extends TObject, Saved extends TSchema>(
  noun: Noun,
  entry: Entry,
  saved: Saved,
) {
  const word = noun.toLowerCase() as Lowercase<Noun>;
  const all = { path: `/${word}s` } as const;
  const one = { path: `/${word}s/{id}`, params: Type.Object({ id: Type.String() }) } as const;
  const replaced = { 200: saved, 404: ErrorBody, 409: ErrorBody, 412: ErrorBody, 422: Violations };
  return {
    list: route({
      ...reading,
      ...all,
      id: `list${noun}s`,
      summary: `List ${word}s by name`,
      query: ListQuery,
      responses: { 200: ListOf(saved) },
    }),
    create: route({
      ...saving,
      ...all,
      id: `create${noun}`,
      method: "POST",
      summary: `Add a ${word}`,
      description: `Where its code is taken: 200 if by this very ${word}, sent again, and else 409.`,
      body: { uncheckedJson: entry },
      responses: { 200: saved, 201: saved, 409: ErrorBody, 422: Violations },
    }),
    save: route({
      ...saving,
      ...all,
      id: `save${noun}`,
      method: "PUT",
      summary: `Replace the ${word} whose id is in the body`,
      body: { uncheckedJson: saved },
      responses: replaced,
    }),
    get: route({
      ...reading,
      ...one,
      id: `get${noun}`,
      summary: `Read a ${word}`,
      description: "Its `ETag` header can be sent back as `If-Match`.",
      responses: { 200: saved, 404: ErrorBody },
    }),
    replace: route({
      ...saving,
      ...one,
      id: `replace${noun}`,
      method: "PUT",
      summary: `Replace a ${word}`,
      body: { uncheckedJson: entry },
      responses: replaced,
    }),
    remove: route({
      ...saving,
      ...one,
      id: `delete${noun}`,
      method: "DELETE",
      summary: `Delete a ${word}`,
      responses: { 204: NoContent, 404: ErrorBody, 412: ErrorBody },
    }),
  };
}

export type CollectionRoutes = ReturnType<typeof collection<string, TObject, TSchema>>;

export const partners = collection("Partner", Partner, SavedPartner);
export const products = collection("Product", Product, SavedProduct);

export const MappingName = Type.String({ minLength: 1, maxLength: 100, pattern: "^[^\\u0000-\\u001f]+$" });
const oneMapping = { path: "/csv-mappings/{name}", params: Type.Object({ name: MappingName }) } as const;

export const listCsvPresets = route({
  ...reading,
  id: "listCsvPresets",
  path: "/csv-presets",
  summary: "List the ERP layouts that Falaj knows",
  description: "`?preset=<id>` applies one to an upload. A mapping can name one, and add what is the company's own.",
  responses: { 200: ListOf(CsvPreset) },
});

export const listCsvMappings = route({
  ...reading,
  id: "listCsvMappings",
  path: "/csv-mappings",
  summary: "List file mappings",
  responses: { 200: ListOf(SavedCsvMapping) },
});

export const getCsvMapping = route({
  ...reading,
  ...oneMapping,
  id: "getCsvMapping",
  summary: "Read a file mapping",
  responses: { 200: SavedCsvMapping, 404: ErrorBody },
});

export const saveCsvMapping = route({
  ...saving,
  ...oneMapping,
  id: "saveCsvMapping",
  method: "PUT",
  summary: "Save how to read an export",
  description:
    "`?mapping=<name>` applies it to an upload. `If-Match` with its `ETag`, or `If-None-Match: *`, keeps another's work from being overwritten.",
  body: { uncheckedJson: NewCsvMapping },
  responses: { 200: SavedCsvMapping, 412: ErrorBody, 422: Violations },
});

export const deleteCsvMapping = route({
  ...saving,
  ...oneMapping,
  id: "deleteCsvMapping",
  method: "DELETE",
  summary: "Delete a file mapping",
  responses: { 204: NoContent, 404: ErrorBody },
});
