import { type Static, Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { Closed, ErrorBody, NoContent, Nullable, OneOf, Timestamp } from "../schemas.ts";
import { Violations } from "../violations.ts";

export const emirateBoxes = { AUH: "1a", DXB: "1b", SHJ: "1c", AJM: "1d", UAQ: "1e", RAK: "1f", FUJ: "1g" } as const;
export const outputBoxes = [...Object.values(emirateBoxes), "2", "3", "4", "5", "6", "7"] as const;
export const inputBoxes = ["9", "10"] as const;
/** Those that are filled in. The others are sums of them. */
export const filledBoxes = [...outputBoxes, ...inputBoxes] as const;
export const boxNames = [...outputBoxes, "8", ...inputBoxes, "11", "12", "13", "14"] as const;
export type BoxName = (typeof boxNames)[number];

export const noteMessages = {
  DUPLICATE_NUMBER: "Left out until approved: the supplier has sent this number before.",
  NOT_OUR_TRN: "Left out until approved: the TRN on it is not yours.",
  DISPUTED: "Left out of boxes 9 and 10 while it is disputed.",
  REJECTED: "Left out: it was rejected on receipt.",
  VAT_GROUP: "Left out: both parties have one TRN, so it is within a VAT group.",
  REVERSE_CHARGE_SALES: "Left out: under the reverse charge, the buyer declares the VAT.",
  OUT_OF_SCOPE: "Left out: sales that are outside the scope of VAT.",
  PURCHASES_WITHOUT_VAT: "Left out: purchases that bear no VAT.",
  MARGIN_SCHEME: "Counted without VAT, since an invoice shows no margin. Add the VAT, and take it off the amount.",
  EMIRATE_UNKNOWN:
    "The seller's address has no emirate, so it counts under the buyer's, or else Dubai. Set its emirate.",
  AED_IN_DOUBT: "Counted as stated, but its exchange rate or its figures in AED look wrong.",
  SUPPLIER_WITHOUT_TRN: "Counted, but the supplier gives no UAE TRN, so its VAT may not be recoverable.",
  NOT_DELIVERED: "Counted, although it was not delivered. If you have issued it again, credit this one.",
} as const;
export type NoteCode = keyof typeof noteMessages;
export const noteCodes = Object.keys(noteMessages) as NoteCode[];

const Day = Type.String({
  format: "date",
  description: "Inclusive. A document counts by its tax point, else its issue date.",
});
export const TaxPeriod = Type.Object({ from: Day, to: Day });
export type TaxPeriod = Static<typeof TaxPeriod>;

const Box = Type.Object(
  {
    amount: Type.String(),
    vat: Type.String(),
    adjustment: Type.Optional(Type.String({ description: "VAT only. Absent when it is zero." })),
  },
  { title: "Box" },
);
export type Box = Static<typeof Box>;

export const Boxes = Type.Unsafe<Record<BoxName, Box>>(
  Type.Object(Object.fromEntries(boxNames.map((name) => [name, Box]))),
);
export type Boxes = Static<typeof Boxes>;

/** What one document gives to a box, or to a note: in AED, and negative on a credit note. */
export const Posting = Type.Object({
  box: Type.Unsafe<BoxName | NoteCode>(Type.String()),
  amount: Type.String(),
  vat: Type.String(),
});
export type Posting = Static<typeof Posting>;

const Money = Type.String({
  pattern: "^-?[0-9]{1,15}(\\.[0-9]{1,2})?$",
  description: "AED, such as `-120.50`.",
  default: "0",
});
export const NewEntry = Closed({
  date: Type.String({ format: "date", description: "Decides its period." }),
  box: OneOf(filledBoxes),
  amount: Money,
  vat: Money,
  adjustment: Money,
  reason: Type.String({ pattern: "\\S", maxLength: 500, description: "Text that is not blank." }),
});
export type NewEntry = Static<typeof NewEntry>;

export const Entry = Type.Object(
  { id: Type.String(), ...NewEntry.properties, actor: Type.String(), at: Timestamp },
  { title: "ReturnEntry" },
);
export type Entry = Static<typeof Entry>;

export const Closing = Type.Object({
  closedAt: Timestamp,
  actor: Type.String(),
  boxes: Boxes,
  hasChanged: Type.Boolean({ description: "Whether documents or entries have changed since." }),
  changes: Type.Array(
    Type.Object({ integrationId: Type.String(), invoiceId: Nullable(Type.String()), differences: Type.Array(Posting) }),
    { description: "Up to 1,000 documents that have changed the figures since." },
  ),
});
export type Closing = Static<typeof Closing>;

const Note = Type.Object({
  code: OneOf(noteCodes),
  message: Type.String(),
  documents: Type.Integer({ description: "`GET /documents?box=` with the code lists them." }),
  amount: Type.String(),
  vat: Type.String(),
});

export const VatReturn = Type.Object(
  {
    ...TaxPeriod.properties,
    boxes: Boxes,
    notes: Type.Array(Note),
    entries: Type.Array(Entry, { description: "The tenant's own. The boxes include them." }),
    closing: Nullable(Closing),
    changedPeriods: Type.Array(TaxPeriod, { description: "Other closed periods whose figures have changed since." }),
    tenants: Type.Optional(
      Type.Array(
        Type.Object({
          tenantId: Type.String(),
          trns: Type.Array(Type.String()),
          boxes: Boxes,
          hasChanged: Type.Boolean({ description: "Whether it has changed since that tenant closed it." }),
        }),
        {
          description: "With `group`: each one's part. Members of one VAT group share a TRN.",
        },
      ),
    ),
  },
  { title: "VatReturn" },
);
export type VatReturn = Static<typeof VatReturn>;

const tag = "VAT return";

export const getVatReturn = route({
  id: "getVatReturn",
  method: "GET",
  path: "/reports/vat201",
  access: "read",
  tag,
  summary: "Draft a period's VAT return, box by box",
  description: "Falaj files nothing. Retail sales, imports and what is not recoverable are yours to add, as entries.",
  query: Type.Object({
    ...TaxPeriod.properties,
    group: Type.Optional(Type.Boolean({ description: "Sum the boxes and notes of every tenant in the token." })),
  }),
  responses: { 200: VatReturn },
});

const entryParams = Type.Object({
  id: Type.String({
    pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$",
    description: "Up to 64 letters, digits, `.`, `_` and `-`.",
  }),
});

export const saveReturnEntry = route({
  id: "saveReturnEntry",
  method: "PUT",
  path: "/reports/vat201/entries/{id}",
  access: "write",
  tag,
  summary: "Add to a box what no e-invoice holds, under an id of your choice",
  params: entryParams,
  body: { json: NewEntry },
  responses: { 200: Entry, 422: Violations },
});

export const removeReturnEntry = route({
  id: "removeReturnEntry",
  method: "DELETE",
  path: "/reports/vat201/entries/{id}",
  access: "write",
  tag,
  summary: "Remove an entry",
  params: entryParams,
  responses: { 204: NoContent, 404: ErrorBody },
});

export const closePeriod = route({
  id: "closePeriod",
  method: "POST",
  path: "/reports/vat201/close",
  access: "write",
  tag,
  summary: "Keep a period's figures in the audit chain",
  description: "It locks nothing. Closing again keeps the figures as they are then.",
  body: { json: Closed(TaxPeriod.properties) },
  responses: { 200: Closing, 422: Violations },
});
