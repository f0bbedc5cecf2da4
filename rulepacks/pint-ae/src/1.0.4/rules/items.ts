import {
  allPresent,
  atMostOne,
  attributePresent,
  codeFrom,
  filled,
  has,
  is,
  on,
  present,
  rule,
  subject,
  type Test,
} from "@falaj/rules/vocabulary";
import { countries, identifierSchemes } from "../code-lists/iso.ts";
import { classificationSchemes } from "../code-lists/untdid.ts";
import * as at from "../places.ts";

const HS_CODE = "cac:CommodityClassification/cbc:ItemClassificationCode";
const SERVICE_CODE = "cac:AdditionalItemIdentification/cbc:ID";

function ofItemType(type: "G" | "S" | "B"): Test {
  return (item) => is(item, "cac:CommodityClassification/cbc:CommodityCode", type);
}

export const itemRules = subject(
  "Items",
  on(
    at.line,
    rule("ibr-025", {
      holds: filled("cac:Item/cbc:Name"),
      field: "lines[].itemName",
      message: "Give the item a name.",
    }),
    rule("ibr-sr-50", atMostOne("cac:Item/cbc:Description", "lines[].itemDescription", "description of each item")),
  ),
  on(
    at.item,
    rule("ibr-125-ae", {
      holds: present("cbc:Description"),
      field: "lines[].itemDescription",
      message: "Give the item a description.",
    }),
    rule("ibr-184-ae", {
      when: ofItemType("G"),
      holds: present(HS_CODE),
      field: "lines[].itemHsCode",
      message: "Give the item's HS code, since its type is goods.",
    }),
    rule("ibr-185-ae", {
      when: ofItemType("S"),
      holds: present(SERVICE_CODE),
      field: "lines[].itemServiceCode",
      message: "Give the item's service accounting code, since its type is services.",
    }),
    rule("ibr-186-ae", {
      when: ofItemType("B"),
      holds: allPresent(HS_CODE, SERVICE_CODE),
      field: "lines[]",
      subfield: (item) => (has(item, HS_CODE) ? "itemServiceCode" : "itemHsCode"),
      message: "Give the item's HS code and its service accounting code, since it is both goods and services.",
    }),
    rule("ibr-187-ae", {
      holds: () => true,
      field: "lines[].itemHsCode",
      message: "Give HS and service accounting codes in full. This release of the pack sets no least length.",
    }),
    rule("ibr-188-ae", {
      when: present(HS_CODE),
      holds: (item) => is(item, `${HS_CODE}/@listID`, "HS"),
      field: "lines[].itemHsCode",
      message: "Classify the item by the Harmonized System, with listID HS.",
    }),
    rule("ibr-189-ae", {
      when: present(SERVICE_CODE),
      holds: (item) => is(item, `${SERVICE_CODE}/@schemeID`, "SAC"),
      field: "lines[].itemServiceCode",
      message: "Give the service accounting code the scheme SAC.",
    }),
  ),
  on(
    at.lineClassification,
    rule("ibr-065", {
      holds: attributePresent("listID"),
      field: "lines[].itemHsCode",
      ownField: true,
      message: "Give the item's classification its scheme: listID HS.",
    }),
  ),
  on(
    at.classificationWithScheme,
    rule("ibr-cl-13", {
      ...codeFrom(classificationSchemes, "listID"),
      field: "lines[].itemHsCode",
      ownField: true,
      message: "Use a UNTDID 7143 code, such as HS, as the scheme of the item's classification.",
    }),
  ),
  on(
    at.lineStandardItemId,
    rule("ibr-064", {
      holds: attributePresent("schemeID"),
      field: "lines[].itemGtinScheme",
      message: "Give the item's standard identifier its scheme: 0160 for a GTIN.",
    }),
  ),
  on(
    at.standardItemIdWithScheme,
    rule("ibr-cl-21", {
      ...codeFrom(identifierSchemes, "schemeID"),
      field: "lines[].itemGtinScheme",
      message: "Use an ISO 6523 code as the scheme of the item's standard identifier: 0160 for a GTIN.",
    }),
  ),
  on(
    at.originCountry,
    rule("ibr-cl-15", {
      ...codeFrom(countries),
      field: "lines[].itemOriginCountryCode",
      message: "Use a two-letter ISO 3166 code for the item's country of origin.",
    }),
  ),
  on(
    at.itemAttribute,
    rule("ibr-054", {
      holds: allPresent("cbc:Name", "cbc:Value"),
      field: "lines[].itemAttributes[].value",
      message: "Give each attribute of the item both a name and a value.",
    }),
  ),
);
