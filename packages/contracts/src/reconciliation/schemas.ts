import { type Static, Type } from "@sinclair/typebox";
import { SkippedRow } from "../files/index.ts";
import { Nullable, OneOf } from "../schemas.ts";
import { Violation } from "../violations.ts";

const Text = Nullable(Type.String());

const place = {
  row: Type.Integer({ description: "Its first row, as a spreadsheet shows it." }),
  sheet: Type.Optional(Type.String({ description: "Only where several sheets were read." })),
};

const figures = {
  invoiceId: Type.String(),
  issueDate: Text,
  buyerName: Text,
  currency: Text,
  total: Type.String({ description: "With VAT, in the document's currency. A credit note's is negative." }),
  vat: Text,
};

export const RegisterDocument = Type.Object(
  { ...figures, ...place },
  { title: "RegisterDocument", description: "A document as the file has it. What the file does not state is null." },
);
export type RegisterDocument = Static<typeof RegisterDocument>;

export const HeldSale = Type.Object(
  { ...figures, integrationId: Type.String(), isCreditNote: Type.Boolean() },
  { title: "HeldSale" },
);
export type HeldSale = Static<typeof HeldSale>;

export const UnreadableRows = Type.Object(
  { invoiceId: Text, ...place, violations: Type.Array(Violation) },
  { title: "UnreadableRows" },
);
export type UnreadableRows = Static<typeof UnreadableRows>;

const differences = ["total", "vat", "currency", "kind", "date", "period", "repeated", "unreadable"] as const;
export type Difference = (typeof differences)[number];

export const DifferentSale = Type.Object(
  {
    invoiceId: Type.String(),
    differences: Type.Array(OneOf(differences), {
      description:
        "`kind`: a credit note on one side only. `period`: Falaj holds it under a date outside the period. " +
        "`repeated`: the number stands more than once in the file. `unreadable`: see that list.",
    }),
    inFile: Type.Array(RegisterDocument),
    inFalaj: HeldSale,
  },
  { title: "DifferentSale" },
);
export type DifferentSale = Static<typeof DifferentSale>;

/** What reading a register leaves to be told. */
export const RegisterRemarks = Type.Object({
  unreadable: Type.Array(UnreadableRows),
  skipped: Type.Array(SkippedRow),
  warnings: Type.Array(Violation),
});

export const Reconciliation = Type.Object(
  {
    matched: Type.Integer(),
    different: Type.Array(DifferentSale),
    onlyInFile: Type.Array(RegisterDocument),
    onlyInFalaj: Type.Array(HeldSale),
    outsidePeriod: Type.Array(RegisterDocument, { description: "Dated outside the period, and so not compared." }),
    ...RegisterRemarks.properties,
  },
  { title: "Reconciliation" },
);
export type Reconciliation = Static<typeof Reconciliation>;
