import type { Column, Columns } from "../layout/column.ts";

/** Each also goes by its name in an invoice file and in the API, so that either kind of list can be imported. */
const DECLARED = {
  name: { kind: "text", required: true, aliases: ["buyer_name", "partner_name"], description: "The legal name." },
  code: { kind: "id", aliases: ["buyer_code", "partner_code"], description: "Your own code for the partner." },
  aliases: { kind: "text", aliases: ["alias"], description: "Other names in your files, separated by semicolons." },
  trn: { kind: "compact", aliases: ["buyer_trn"], description: "The 15-digit tax registration number." },
  tin: { kind: "compact", aliases: ["buyer_tin"], description: "The address on the network. If blank, from the TRN." },
  identifier: { kind: "id", aliases: ["buyer_identifier"], description: "Identifies a partner without a TRN." },
  address: { kind: "text", aliases: ["buyer_address", "addressLine1", "street"], description: "The street." },
  city: { kind: "text", aliases: ["buyer_city"], description: "The city." },
  emirate: { kind: "region", aliases: ["buyer_emirate", "countrySubdivision"], description: "The emirate or region." },
  country: { kind: "country", aliases: ["buyer_country", "countryCode"], description: "The country. If blank, AE." },
  legal_id: { kind: "id", aliases: ["buyer_legal_id", "legalRegistrationId"], description: "The licence's number." },
  legal_id_type: {
    kind: "code",
    aliases: ["buyer_legal_id_type", "legalRegistrationIdType"],
    description: "TL, EID, PAS or CD.",
  },
  legal_authority: {
    kind: "text",
    aliases: ["buyer_legal_authority", "legalRegistrationAuthority"],
    description: "Who issued the licence.",
  },
  email: { kind: "text", aliases: ["buyer_email"], description: "Where its PDFs are mailed." },
  payment_terms_days: { kind: "number", aliases: ["payment_terms"], description: "Days from issue to payment." },
} as const satisfies Record<string, Column>;

export type PartnerColumn = keyof typeof DECLARED;

export const PARTNER_COLUMNS: Columns<PartnerColumn> = DECLARED;

const OF_PRODUCTS = {
  name: { kind: "text", required: true, aliases: ["item_name", "product_name"], description: "The item's name." },
  code: { kind: "id", aliases: ["item_code", "product_code", "sku"], description: "Your own code for the product." },
  description: { kind: "text", aliases: ["item_description"], description: "More about the item." },
  unit: { kind: "unit", aliases: ["uom"], description: "A UN/ECE code or a common name." },
  unit_price: { kind: "amount", aliases: ["price"], description: "The price in AED, without VAT." },
  tax_category: { kind: "taxCategory", description: "S, Z, E, O, AE or N." },
  gtin: { kind: "compact", aliases: ["barcode"], description: "The barcode number." },
  goods_type: { kind: "code", description: "The kind of goods under the reverse charge." },
} as const satisfies Record<string, Column>;

export type ProductColumn = keyof typeof OF_PRODUCTS;

export const PRODUCT_COLUMNS: Columns<ProductColumn> = OF_PRODUCTS;
