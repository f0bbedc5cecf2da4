import { type Draft, draft } from "./draft.ts";
import { slotsOf, typeOf } from "./grammar.ts";
import type { Random } from "./random.ts";

// Values that sit on either side of some rule.

const words = (list: string): string[] => list.split(" ");

const CURRENCIES = words("AED AED AED USD USD EUR XXX aed ZZZ KWD KWD OMR kwd CLF");
const TYPE_CODES = words("380 381 480 81 389 261 383");
const PARTY_IDS = words(
  "1987654321 1345678901 9900000097 9900000098 9900000099 2345678901 198765432102003 134567890123003 198765432102004 1٢٣٤٥٦٧٨٩٠",
);

const BY_NAME: Record<string, string[]> = {
  "cbc:InvoiceTypeCode": TYPE_CODES,
  "cbc:CreditNoteTypeCode": TYPE_CODES,
  "cbc:CustomizationID": words("billing-1@ae-1 selfbilling-1@ae-1 selfbilling-1@ae-1* billing-1").map(
    (id) => `urn:peppol:pint:${id}`,
  ),
  "cbc:ProfileID": words("billing selfbilling billing2 other").map((id) => `urn:peppol:bis:${id}`),
  "cbc:DocumentTypeCode": words("130 130 130 50 50 aedtotal-incl-vat 130.0 1.3e2 +130 0130 INF +INF NaN 916 . -"),
  "cbc:ResponseCode": words("VD VD DL8.61.1.A DL8.61.1.E DL8.61.1.F"),
  "cbc:DescriptionCode": words("OTH MTH Q15 XYZ"),
  "cbc:PaymentMeansCode": words("30 30 10 55 Z08 ZZZ 99"),
  "cbc:AllowanceChargeReasonCode": words("95 100 AAT FC ZZZ 1"),
  "cbc:CommodityCode": words("G S B X"),
  "cbc:NatureCode": words("DL8.48.8.2 DL8.48.8.3 DL8.48.3.1 DL8.48.9"),
  "cbc:IdentificationCode": words("AE AE AE IN 1A XI XK ae UAE"),
  "cbc:CountrySubentity": words("DXB AUH Dubai"),
  "cbc:Percent": words("5 5 5.00 0 0.0 -0 -0.0 -5 10 5.0000000000000000001"),
  "cbc:CalculationRate": words("3.6725 3.672500 3.6725001 3. .5 +3.67 4"),
  "cbc:EndpointID": PARTY_IDS,
  "cbc:CompanyID": PARTY_IDS,
};

const IDS_BY_PARENT: Record<string, string[]> = {
  "cac:TaxCategoryType": words("S S Z E O AE N s K"),
  "cac:TaxSchemeType": words("VAT VAT VAT vat TIN !VAT"),
  "cac:PartyIdentificationType": PARTY_IDS,
};

const NUMBERS = words(
  "0 0.00 -0 -0.00 1 1 -1 2 100 0.005 1.005 -0.005 0.02 0.021 1.0005 0.7 3 .5 5. 2.01 20.1 12345678901234567890.125",
);
const BY_TYPE: Record<string, string[]> = {
  "udt:DateType": words(
    `2025-01-30 2025-01-31 2025-02-06 2025-02-07 2024-02-29 2025-02-29 2025-01-31Z 2025-01-31+04:00
    2025-01-31-14:00 2025-02-01+14:00 12025-01-01 -0001-01-01`.replace(/\s+/g, " "),
  ),
  "udt:TimeType": words("07:54:00 07:54:00.123Z 24:00:00 23:59:59+14:00 23:59:60 24:00:00.000 00:00:00-00:00"),
  "udt:IndicatorType": words("true false true false 1 0"),
  "udt:BinaryObjectType": ["QUJD", "", "QU JD"],
};
const NUMERIC = /^udt:(Amount|Measure|Numeric|Percent|Quantity|Rate)Type$/;
const TEXTS = ["Party Trade Name", "Supplier Legal Name", "Payee Name", "شركة", "A & B <C>", "\u00A0", "é𝒳", "X"];

export const ATTRIBUTES: Record<string, string[]> = {
  currencyID: CURRENCIES,
  unitCode: words("H87 H87 KGM XPP h87 ZZZZ"),
  mimeCode: words("application/pdf image/png text/plain Application/PDF"),
  filename: ["a.pdf", ""],
  schemeID: words("0235 0235 0160 SAC SEPA sepa 0088 0184 9906 AAA 0001 0249 0252 9960"),
  schemeAgencyID: words("TL TL PAS PAS EID CD CL XX"),
  schemeAgencyName: words("IN AE 1A XI Authority"),
  listID: words("HS HS ZZZ XX"),
  name: ["Transfer"],
};

const ATTRIBUTES_BY_TYPE: Record<string, { required?: string; optional?: string[] }> = {
  "udt:AmountType": { required: "currencyID" },
  "udt:MeasureType": { required: "unitCode" },
  "udt:BinaryObjectType": { required: "mimeCode", optional: ["filename"] },
  "udt:QuantityType": { optional: ["unitCode"] },
  "udt:IdentifierType": { optional: ["schemeID", "schemeID", "schemeAgencyID", "schemeAgencyName"] },
  "udt:CodeType": { optional: ["listID", "name"] },
};

export function attributesOf(name: string): string[] {
  const { required, optional = [] } = ATTRIBUTES_BY_TYPE[typeOf(name)] ?? {};
  return required ? [required, ...optional] : optional;
}

export function isNumeric(name: string): boolean {
  return NUMERIC.test(typeOf(name));
}

export function aValue(random: Random, name: string, parentName: string): string {
  if (name === "cbc:ProfileExecutionID") {
    return Array.from({ length: random.oneIn(9) ? 7 : 8 }, () => (random.oneIn(4) ? 1 : 0)).join("");
  }
  const special = name === "cbc:ID" ? IDS_BY_PARENT[typeOf(parentName)] : BY_NAME[name];
  const general = name.endsWith("CurrencyCode") ? CURRENCIES : isNumeric(name) ? NUMBERS : BY_TYPE[typeOf(name)];
  return random.pick(special ?? general ?? TEXTS);
}

/** An element that the schema accepts, with some of the optional children that `isWanted` likes. */
export function invent(
  random: Random,
  name: string,
  parentName: string,
  isWanted: (name: string) => boolean,
  depth = 0,
): Draft {
  const element = draft(name);
  if (name.startsWith("cbc:")) element.text = aValue(random, name, parentName);
  const required = ATTRIBUTES_BY_TYPE[typeOf(name)]?.required;
  for (const attribute of attributesOf(name)) {
    if (attribute === required || random.oneIn(5)) {
      element.attributes[attribute] = random.pick(ATTRIBUTES[attribute] ?? []);
    }
  }
  for (const slot of slotsOf(name)) {
    const isTaken = slot.required || (depth < 4 && isWanted(slot.name) && random.oneIn(2 + (depth >> 1)));
    const count = isTaken ? 1 + Number(slot.repeats && random.oneIn(5)) : 0;
    for (let made = 0; made < count; made++) {
      element.children.push(invent(random, slot.name, name, isWanted, depth + 1));
    }
  }
  return element;
}

/** A foreign scheme with an identifier of about the right form, whose check digits are right by chance. */
export function aForeignIdentifier(random: Random): [scheme: string, id: string] {
  const odd = (): string => random.pick(["", "", "", "+", "-", " ", " +", "A"]);
  const nearly = (length: number): string =>
    (odd() + random.digits(length)).slice(0, length + Number(random.oneIn(12)));
  const pair = (): string => (random.oneIn(6) ? `${random.digits(1)} ` : nearly(2));
  return random.pick<() => [string, string]>([
    () => ["0088", nearly(random.pick([1, 8, 13]))],
    () => ["0007", random.pick([nearly(10), "1.00000E10", "556677-889", "1234567.89"])],
    () => ["0192", random.pick([nearly(9), nearly(9), "000000000"])],
    () => ["0184", `${random.pick(["DK", "DK", "dk"])}${nearly(8)}`],
    () => ["0208", random.pick([nearly(10), "0202239951", "0000000097"])],
    () => ["0201", random.pick([nearly(6), "UFab12", "UFé123"])],
    () => [random.pick(["0210", "9907"]), random.pick([nearly(11), `RSSMRA${pair()}T${pair()}A𝒳6${nearly(1)}S`])],
    () => [random.pick(["0211", "9906"]), `${random.pick(["IT", "IT", "it", "It"])}${nearly(11)}`],
    () => ["0151", random.pick([nearly(11), "51824753556"])],
  ])();
}
