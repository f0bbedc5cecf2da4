import { quoted, vocabulary } from "@falaj/invoice";
import type { Reading } from "./reading.ts";

/** The words of trade. They outrank the code list, where CTN is a ton of content and GM is grams per square metre. */
export const unitOf = vocabulary({
  H87: "piece|pieces|pc|pcs|pce|no|nos|number|numbers|unit|units|unt|item|items|قطعة|حبة|عدد",
  EA: "each",
  SET: "sets|طقم",
  PR: "pair|pairs|prs|زوج",
  DZN: "dozen|dozens|doz|dz|درزن",
  KT: "kit|kits",
  LS: "lump sum|lsum",
  LO: "lot|lots",
  E51: "job|jobs",
  E54: "trip|trips",
  IE: "person|persons|pax",
  MIN: "minute|minutes|mins|دقيقة",
  HUR: "hour|hours|h|hr|hrs|ساعة",
  DAY: "days|يوم",
  WEE: "week|weeks|wk|wks|أسبوع",
  MON: "month|months|mo|mth|شهر",
  ANN: "year|years|yr|yrs|سنة",
  MGM: "mg|milligram|milligrams",
  GRM: "g|gm|gms|gr|gram|grams|gramme|grammes|جرام|غرام|جم",
  KGM: "kg|kgs|kilo|kilos|kilogram|kilograms|كجم|كغ|كيلو",
  TNE: "t|tonne|tonnes|ton|tons|metric ton|طن",
  CTM: "carat|carats|قيراط",
  APZ: "troy ounce|troy oz|toz|ozt",
  LBR: "lb|lbs|pound|pounds",
  MLT: "ml|millilitre|milliliter|مل",
  LTR: "l|lt|lts|ltrs|litre|litres|liter|liters|لتر",
  BLL: "bbl|barrel|barrels|برميل",
  MMT: "mm|millimetre|millimeter",
  CMT: "cm|centimetre|centimeter|سم",
  MTR: "m|mtrs|metre|metres|meter|meters|متر",
  LM: "linear metre|linear meter|running metre|running meter|rmt",
  KMT: "km|kms|kilometre|kilometer|كم",
  INH: "in|inch|inches",
  FOT: "ft|foot|feet|rft|قدم",
  YRD: "yd|yds|yard|yards",
  MTK: "m2|sqm|sq mtr|square metre|square meter|متر مربع",
  FTK: "ft2|sqft|sft|square foot|square feet",
  MTQ: "m3|cbm|cubic metre|cubic meter|متر مكعب",
  KWH: "kilowatt hour",
  XBX: "box|boxes|bx|bxs|صندوق|علبة",
  XCT: "carton|cartons|ctn|ctns|crtn|كرتون|كرتونة",
  XBG: "bag|bags|كيس",
  XSA: "sack|sacks",
  XRO: "roll|rolls|rol|rl|لفة",
  XPK: "pack|packs|pk|pkg|package|packages|pac",
  XPA: "packet|packets|pkt|pkts",
  XBO: "bottle|bottles|btl|btls|bot|زجاجة",
  XCX: "can|cans",
  XTN: "tin|tins",
  XJR: "jar|jars",
  XTU: "tube|tubes",
  XDR: "drum|drums|drm",
  XBJ: "bucket|buckets",
  XCS: "case|cases|cs",
  XCR: "crate|crates",
  XPX: "pallet|pallets|plt|pal",
  XBE: "bundle|bundles|bdl|bndl",
  XBL: "bale|bales",
  XCL: "coil|coils",
  XBR: "bar|bars",
  XST: "sheet|sheets|sht",
  XPU: "tray|trays",
  RM: "ream|reams",
});

const inDoubt = vocabulary({
  "carats or cartons": "ct|cts|crt",
  "running metres or reams": "rm",
  "tonnes or metres": "mt|mts",
  "imperial (GLI) or US gallons (GLL)": "gal|gallon|gallons",
  "troy (APZ) or common ounces (ONZ)": "oz|ounce|ounces",
});

/** Codes that no abbreviation looks like. */
const PLAINLY_A_CODE = /^(?:[A-Z]\d\d|X[A-Z\d]{2}|GLI|GLL|ONZ)$/i;

export function readUnit(word: string): Reading {
  const meanings = inDoubt(word);
  if (meanings) return { problem: `${quoted(word)} could be ${meanings}. Say which.`, word };
  const known = unitOf(word) ?? (PLAINLY_A_CODE.test(word) ? word.toUpperCase() : undefined);
  if (known) return known;
  // It can be no code, which the rule pack says.
  if (word.length > 3) return word.toUpperCase();
  if (word !== word.toUpperCase()) {
    return { problem: `${quoted(word)} is not a unit that Falaj knows. Write a common one, or a UN/ECE code.`, word };
  }
  const problem = `${quoted(word)} was taken for a UN/ECE code. If it is an abbreviation, the code means another unit.`;
  return { value: word, problem, word };
}
