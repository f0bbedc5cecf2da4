import { type Static, type TString, Type } from "@sinclair/typebox";
import { Closed, OneOf, ReadonlyList } from "../schemas.ts";

const Text = (description: string, maxLength = 500): TString => Type.String({ description, maxLength });

const Address = Closed({
  addressLine1: Type.Optional(Text("Street and number.")),
  addressLine2: Type.Optional(Text("Second address line.")),
  city: Type.Optional(Text("City.")),
  postalCode: Type.Optional(Text("Postal code.")),
  countrySubdivision: Type.Optional(Text("In the UAE, the emirate: its code, such as `DXB`, or its name.")),
  countryCode: Type.Optional(Text("Two letters. Invoices take `AE` where it is absent.")),
});

const party = {
  name: Text("Legal name."),
  trn: Type.Optional(Text("The 15-digit tax registration number; of a partner abroad, its VAT number.")),
  tin: Type.Optional(
    Text("The 10-digit address on the network; abroad, `scheme:value`. Default: the TRN's first ten digits."),
  ),
  legalRegistrationId: Type.Optional(Text("Trade licence, Emirates ID, passport or Cabinet decision.")),
  legalRegistrationIdType: Type.Optional(OneOf(["TL", "EID", "PAS", "CD"])),
  legalRegistrationAuthority: Type.Optional(Text("Who issued the trade licence, or the passport's country.")),
  address: Address,
  paymentTermsDays: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 3650,
      description: "Days from issue to payment, where a file has no due date.",
    }),
  ),
};

export const Profile = Closed(
  {
    ...party,
    paymentMeansTypeCode: Type.Optional(Text("UNCL 4461; `30` is a bank transfer.")),
    payeeFinancialAccountId: Type.Optional(Text("The account to pay into.")),
    checkReceiver: Type.Optional(
      Type.Boolean({ description: "Refuse invoices to buyers who are not on the network." }),
    ),
  },
  "Profile",
);
export type Profile = Static<typeof Profile>;

const Code = Type.Optional(Text("Your own code for it, unique in the tenant. Files refer to it.", 200));
const Id = Type.String({ description: "Given by Falaj." });

export const Partner = Closed(
  {
    ...party,
    code: Code,
    aliases: Type.Optional(Type.Array(Text("Another name under which files list it."), { maxItems: 100 })),
    identifier: Type.Optional(Text("Identifies a partner at a predefined address who has no TRN.")),
    email: Type.Optional(Text("Where its PDFs are mailed.", 254)),
  },
  "Partner",
);
export type Partner = Static<typeof Partner>;
export const SavedPartner = Closed({ id: Id, ...Partner.properties }, "SavedPartner");

export const taxCategories = ["S", "Z", "E", "O", "AE", "N"] as const;

export const Product = Closed(
  {
    name: Text("The item's name."),
    code: Code,
    description: Type.Optional(Text("More about the item.", 5000)),
    unit: Type.Optional(Text("UN/ECE unit code; `H87` is a piece.")),
    unitPrice: Type.Optional(Text("A decimal, such as `19.99`.", 31)),
    taxCategory: Type.Optional(OneOf(taxCategories)),
    gtin: Type.Optional(Type.String({ pattern: "^[0-9]{8,14}$", description: "The barcode number: 8 to 14 digits." })),
    goodsType: Type.Optional(
      Type.String({
        pattern: "^DL8\\.48\\.[0-9]\\.[0-9]$",
        description: "Under the reverse charge, such as DL8.48.8.1.",
      }),
    ),
  },
  "Product",
);
export type Product = Static<typeof Product>;
export const SavedProduct = Closed({ id: Id, ...Product.properties }, "SavedProduct");

/** What fills a spreadsheet's blank cells. */
export const MasterData = Type.Object({
  profile: Profile,
  partners: ReadonlyList(Partner),
  products: ReadonlyList(Product),
});
export type MasterData = Static<typeof MasterData>;
