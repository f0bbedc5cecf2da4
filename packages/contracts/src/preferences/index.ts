import { warningCodes } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { Closed, ErrorBody, File, ListOf, NoContent, OneOf } from "../schemas.ts";
import { Violations } from "../violations.ts";

export const NumberSeries = Closed(
  {
    prefix: Type.String({ minLength: 1, maxLength: 180, description: "As `numberSeries` names it: `INV-2027-`." }),
    firstNumber: Type.Integer({ minimum: 1, maximum: 2_000_000_000, default: 1, description: "It never goes back." }),
    width: Type.Integer({ minimum: 1, maximum: 12, default: 1, description: "Zeros fill a number up to it." }),
    kind: OneOf(["invoice", "credit-note"], { default: "invoice", description: "What the console offers it for." }),
  },
  "NumberSeries",
);
export type NumberSeries = Static<typeof NumberSeries>;

export const Preferences = Closed(
  {
    refuseWarnings: Type.Array(OneOf(warningCodes), { maxItems: 100, description: "Warnings to refuse with a 422." }),
    unregisteredBuyers: OneOf(["as-addressed", "report-only"], {
      description:
        "With `report-only`, an invoice from a spreadsheet, the console or `POST /invoices`, for a UAE buyer who is not on the network, is reported and not sent.",
    }),
    emailPdf: Type.Boolean({ description: "Mail the PDF to a buyer who is not on the network, or is abroad." }),
    numberSeries: Type.Array(NumberSeries, { maxItems: 100 }),
    vatPeriod: OneOf(["monthly", "jan-mar", "feb-apr", "mar-may"], {
      description: "The periods that the console offers for the VAT return: months, or quarters like this one.",
    }),
  },
  "Preferences",
);
export type Preferences = Static<typeof Preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  refuseWarnings: [],
  unregisteredBuyers: "as-addressed",
  emailPdf: false,
  numberSeries: [],
  vatPeriod: "jan-mar",
};

const reading = { method: "GET", access: "read", tag: "Preferences" } as const;
const changing = { access: "admin", tag: "Preferences" } as const;

export const getPreferences = route({
  ...reading,
  id: "getPreferences",
  path: "/preferences",
  summary: "Read the tenant's preferences",
  responses: { 200: Preferences },
});

export const changePreferences = route({
  ...changing,
  id: "changePreferences",
  method: "PATCH",
  path: "/preferences",
  summary: "Change some preferences",
  description: "A field that is left out stays as it is. A list is replaced whole.",
  body: { json: Type.Partial(Preferences, { title: "PreferencesChange" }) },
  responses: { 200: Preferences, 422: Violations },
});

export const listNumberSeries = route({
  ...reading,
  id: "listNumberSeries",
  path: "/number-series",
  summary: "List the series in the preferences, and then the others that have been used",
  responses: {
    200: ListOf(Type.Object({ prefix: Type.String(), kind: NumberSeries.properties.kind, isSaved: Type.Boolean() })),
  },
});

const LOGO_TYPES = ["image/png", "image/jpeg"];

export const getLogo = route({
  ...reading,
  id: "getLogo",
  path: "/preferences/logo",
  summary: "Read the logo",
  responses: { 200: File(...LOGO_TYPES), 404: ErrorBody },
});

export const saveLogo = route({
  ...changing,
  id: "saveLogo",
  method: "PUT",
  path: "/preferences/logo",
  summary: "Set the logo on the PDFs of issued documents: PNG or JPEG, up to 256 KiB",
  body: { bytes: Object.fromEntries(LOGO_TYPES.map((type) => [type, Type.String({ format: "binary" })])) },
  responses: { 204: NoContent, 422: Violations },
});

export const deleteLogo = route({
  ...changing,
  id: "deleteLogo",
  method: "DELETE",
  path: "/preferences/logo",
  summary: "Remove the logo",
  responses: { 204: NoContent },
});
