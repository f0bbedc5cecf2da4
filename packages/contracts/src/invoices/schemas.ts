import { type Static, type TOptional, type TString, Type } from "@sinclair/typebox";
import { Partner, Product, taxCategories } from "../master-data/index.ts";
import { Closed, OneOf } from "../schemas.ts";

const Text = (description: string, more: object = {}): TOptional<TString> =>
  Type.Optional(Type.String({ description, ...more }));

const Day = (description: string): TOptional<TString> => Text(description, { format: "date" });

const DECIMAL = "[0-9]{1,18}(\\.[0-9]{1,12})?";

const Decimal = (description: string): TOptional<TString> =>
  Text(`${description} A decimal in a string, such as \`"19.99"\`.`, { pattern: `^-?${DECIMAL}$` });

const Discount = Text('An amount such as `"25.00"`, or a percentage such as `"10%"`.', { pattern: `^-?${DECIMAL}%?$` });

const partner = Partner.properties;
const product = Product.properties;
const { addressLine1, city, countrySubdivision, countryCode } = partner.address.properties;
const Address = Type.Optional(Closed({ addressLine1, city, countrySubdivision, countryCode }, "NewAddress"));

const NewBuyer = Closed(
  {
    code: Text("A saved partner's code. The partner fills in what is left out here."),
    name: Text("Legal name. A saved partner of this name or alias fills in what is left out here."),
    trn: partner.trn,
    tin: partner.tin,
    identifier: partner.identifier,
    email: partner.email,
    legalRegistrationId: partner.legalRegistrationId,
    legalRegistrationIdType: partner.legalRegistrationIdType,
    legalRegistrationAuthority: partner.legalRegistrationAuthority,
    address: Address,
  },
  "NewBuyer",
);

const NewLine = Closed(
  {
    code: Text("Your code for the item. A saved product with it fills in what is left out here."),
    name: Text("What was supplied."),
    description: Text("More about the item. Default: its name."),
    quantity: Type.Optional(Decimal("How many."), false),
    unit: Text("A UN/ECE unit code, or a common name such as `kg`. Default: `H87`, a piece."),
    unitPrice: Decimal("Without VAT, unless `pricesIncludeTax` is true."),
    netAmount: Decimal("The line's amount after its discount and without VAT. It stands, and the price gives way."),
    discount: Discount,
    taxCategory: Type.Optional(OneOf(taxCategories, { description: "Required, unless the saved product has one." })),
    exemptionCode: Text("Why a line of category `E` is exempt, such as `DL8.46.2`."),
    gtin: product.gtin,
    hsCode: Text("The item's customs code."),
    goodsType: product.goodsType,
    expectedVat: Decimal("The line's VAT in your books. It stands if rounding explains it; any other is refused."),
    expectedTotal: Decimal("The line's amount with VAT in your books, checked in the same way."),
  },
  "NewLine",
);

export const NewInvoice = Closed(
  {
    number: Type.String({
      maxLength: 200,
      description:
        "Your number for it, and the idempotency key. As in a file, outer spaces go and Arabic digits become 0 to 9.",
    }),
    buyer: NewBuyer,
    lines: Type.Array(NewLine, { minItems: 1 }),
    issueDate: Day("Default: today in the UAE. A retry keeps the first call's date."),
    dueDate: Day("Default: by the partner's payment terms, or else the profile's."),
    supplyDate: Day("If it is before the issue date, it is the tax point."),
    periodStart: Day("The first day of the period that is invoiced."),
    periodEnd: Day("The last day of that period."),
    documentKind: Type.Optional(
      OneOf(["tax-invoice", "tax-credit-note", "commercial-invoice", "commercial-credit-note"], {
        description: "Default: `tax-invoice`.",
      }),
    ),
    currency: Text("Three letters. Default: `AED`."),
    exchangeRate: Decimal("Dirhams for one unit of a foreign currency."),
    transactionType: Text(
      "Eight flags of 0 or 1: free zone, deemed supply, margin scheme, summary, continuous supply, disclosed agent, e-commerce, export.",
      { pattern: "^[01]{8}$" },
    ),
    pricesIncludeTax: Type.Optional(Type.Boolean({ description: "Of prices, discounts and shipping. Default: no." })),
    discount: Discount,
    shippingCharge: Decimal("A charge for shipping."),
    chargesTaxCategory: Type.Optional(
      OneOf(taxCategories, {
        description: "Of `discount` and `shippingCharge`. Default: the lines', where they share one.",
      }),
    ),
    chargesExemptionCode: Text("Why they are exempt. Default: the exempt lines' code, where they share one."),
    rounding: Decimal("Added to round what is due."),
    prepaidAmount: Decimal("What the buyer has already paid."),
    expectedVat: Decimal("The VAT in your books. An invoice that comes to another figure is refused."),
    expectedTotal: Decimal("The total with VAT in your books, checked in the same way."),
    paymentMeansTypeCode: Text("UNCL 4461; `30` is a bank transfer. Default: the profile's."),
    payeeFinancialAccountId: Text("The account to pay into. Default: the profile's."),
    note: Text("A note on the invoice."),
    orderReference: Text("The number of the buyer's order."),
    deliveryAddress: Address,
    beneficiaryId: Text("The beneficiary of a free-zone supply."),
    principalId: Text("The principal's TRN, when you bill as a disclosed agent."),
    creditNoteReasonCode: Text("`DL8.61.1.A` to `DL8.61.1.E`, or `VD` for a volume discount."),
    adjustmentEventDate: Day("Of the event that a credit note corrects."),
    precedingInvoiceNumber: Text("Of the invoice that a credit note corrects."),
  },
  "NewInvoice",
);
export type NewInvoice = Static<typeof NewInvoice>;
