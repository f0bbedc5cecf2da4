import { type Static, type TObject, type TProperties, type TString, Type } from "@sinclair/typebox";
import { OneOf, ReadonlyList } from "../schemas.ts";

const Text = (description: string, maxLength = 500): TString => Type.String({ description, maxLength });

function Closed<Properties extends TProperties>(properties: Properties, title?: string): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...(title && { title }) });
}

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
  trn: Type.Optional(Text("The 15-digit tax registration number.")),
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
  },
  "Partner",
);
export type Partner = Static<typeof Partner>;
export const SavedPartner = Closed({ id: Id, ...Partner.properties }, "SavedPartner");

export const Product = Closed(
  {
    name: Text("The item's name."),
    code: Code,
    description: Type.Optional(Text("More about the item.", 5000)),
    unit: Type.Optional(Text("UN/ECE unit code; `H87` is a piece.")),
    unitPrice: Type.Optional(Text("A decimal, such as `19.99`.", 31)),
    taxCategory: Type.Optional(OneOf(["S", "Z", "E", "O", "AE", "N"])),
  },
  "Product",
);
export type Product = Static<typeof Product>;
export const SavedProduct = Closed({ id: Id, ...Product.properties }, "SavedProduct");

export const DateOrder = OneOf(["dmy", "mdy"], { description: "How to read a date such as 03/04/2026." });
export const DecimalMark = OneOf(["point", "comma"], { description: "How to read a number such as 1,250." });

type Word = string | number | boolean;

function ByName<Value>(value: object, description: string): ReturnType<typeof Type.Unsafe<Record<string, Value>>> {
  return Type.Unsafe({ type: "object", additionalProperties: value, maxProperties: 1000, description });
}

export const CsvMapping = Closed(
  {
    columns: ByName<string>(Type.String(), "From the file's header to Falaj's column. Only these are read."),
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
    dateOrder: Type.Optional(DateOrder),
    decimalMark: Type.Optional(DecimalMark),
  },
  "CsvMapping",
);
export type CsvMapping = Static<typeof CsvMapping>;
export const SavedCsvMapping = Closed({ name: Type.String(), ...CsvMapping.properties }, "SavedCsvMapping");

/** What fills a spreadsheet's blank cells. */
export const MasterData = Type.Object({
  profile: Profile,
  partners: ReadonlyList(Partner),
  products: ReadonlyList(Product),
});
export type MasterData = Static<typeof MasterData>;
