import { type Static, Type } from "@sinclair/typebox";
import { directions } from "../documents.ts";
import { Nullable, OneOf } from "../schemas.ts";

const Day = Type.String({ format: "date", description: "An issue date, inclusive." });

export const Period = Type.Object({ from: Day, to: Day });
export type Period = Static<typeof Period>;

export const Side = OneOf(["sales", "purchases"], {
  description: "Outbound documents are sales and inbound ones purchases, except that self-billing swaps the two.",
});

const amounts = {
  taxableAmount: Type.String({ description: "In AED, with credit notes subtracted." }),
  taxAmount: Type.String({ description: "In AED, with credit notes subtracted." }),
};

export const VatSummary = Type.Object({
  ...Period.properties,
  currency: OneOf(["AED"]),
  items: Type.Array(
    Type.Object({
      direction: OneOf(directions),
      side: Side,
      categoryCode: Nullable(Type.String()),
      emirate: Nullable(Type.String({ description: "The seller's." })),
      documents: Type.Integer(),
      ...amounts,
    }),
  ),
  totals: Type.Object({
    sales: Type.Object(amounts),
    purchases: Type.Object(amounts),
    netTaxAmount: Type.String({ description: "VAT on sales, less VAT on purchases." }),
  }),
});
export type VatSummary = Static<typeof VatSummary>;

export const MonthlyVolume = Type.Object({
  month: Type.String({ description: "Of issue, as `YYYY-MM`." }),
  direction: OneOf(directions),
  side: Side,
  documents: Type.Integer(),
  ...amounts,
});
export type MonthlyVolume = Static<typeof MonthlyVolume>;

export const Attention = Type.Object({
  failed: Type.Integer({ description: "A leg or the last mail has failed. Rejected documents are counted apart." }),
  overdue: Type.Integer({ description: "Still waiting for a receipt that should have come." }),
  rejected: Type.Integer({ description: "Received and rejected, and neither corrected nor reviewed." }),
  flagged: Type.Optional(Type.Integer({ description: "Received with a flag, and not yet reviewed." })),
});
export type Attention = Static<typeof Attention>;
