import type { Direction, Outcome } from "@falaj/contracts";
import type { AttentionReason } from "@falaj/contracts/reporting";
import type { DocumentKind } from "@falaj/invoice";
import { nothing } from "./formats.ts";
import { t } from "./language.ts";

export type Words<Code extends string = string> = Readonly<Record<Code, string>>;

/** A code that we have no word for is shown as it is. */
export function wordFor(words: Words, code: string | null | undefined): string {
  if (!code) return nothing;
  return Object.hasOwn(words, code) ? (words[code] as string) : code;
}

export const documentKinds: Words<DocumentKind> = {
  "tax-invoice": t("Tax invoice"),
  "tax-credit-note": t("Tax credit note"),
  "commercial-invoice": t("Commercial invoice"),
  "commercial-credit-note": t("Commercial credit note"),
};

export const directions: Words<Direction> = { outbound: t("Issued"), inbound: t("Received") };

export const outcomes: Words<Outcome> = {
  compliant: t("Complete"),
  partial: t("In progress"),
  failed: t("Failed"),
};

export const attentionReasons: Words<AttentionReason> = {
  failed: t("Failed"),
  overdue: t("Overdue"),
  rejected: t("Rejected"),
  flagged: t("Flagged"),
};

export const taxCategories: Words = {
  S: t("Standard rate, 5%"),
  Z: t("Zero-rated"),
  E: t("Exempt"),
  O: t("Outside the scope"),
  AE: t("Reverse charge"),
  N: t("Margin scheme"),
};

export const exemptions: Words = {
  "DL8.46.1": t("Financial services"),
  "DL8.46.2": t("Residential property"),
  "DL8.46.3": t("Bare land"),
  "DL8.46.4": t("Local passenger transport"),
};

export const goodsTypes: Words = {
  "DL8.48.3.1": t("Crude or refined oil"),
  "DL8.48.3.2": t("Natural gas"),
  "DL8.48.3.3": t("Pure hydrocarbons"),
  "DL8.48.8.1": t("Precious metals and stones"),
  "DL8.48.8.2": t("Electronic devices"),
  "DL8.48.8.3": t("Metal scrap"),
};

export const creditReasons: Words = {
  "DL8.61.1.A": t("The supply was cancelled"),
  "DL8.61.1.B": t("Its nature or tax treatment changed"),
  "DL8.61.1.C": t("The price changed"),
  "DL8.61.1.D": t("Returned and repaid"),
  "DL8.61.1.E": t("Tax was charged in error"),
  VD: t("Volume discount"),
};

export const emirates: Words = {
  AUH: t("Abu Dhabi"),
  DXB: t("Dubai"),
  SHJ: t("Sharjah"),
  AJM: t("Ajman"),
  UAQ: t("Umm Al Quwain"),
  RAK: t("Ras Al Khaimah"),
  FUJ: t("Fujairah"),
};

export const units: Words = {
  H87: t("Piece"),
  HUR: t("Hour"),
  DAY: t("Day"),
  MON: t("Month"),
  KGM: t("Kilogram"),
  GRM: t("Gram"),
  CTM: t("Carat"),
  TNE: t("Tonne"),
  LTR: t("Litre"),
  MTR: t("Metre"),
  MTK: t("Square metre"),
  MTQ: t("Cubic metre"),
  XBX: t("Box"),
  XCT: t("Carton"),
  XBG: t("Bag"),
  XRO: t("Roll"),
  SET: t("Set"),
};

export const registrationTypes: Words = {
  TL: t("Trade licence"),
  EID: t("Emirates ID"),
  PAS: t("Passport"),
  CD: t("Cabinet decision"),
};

export const kindsOfSale: Words = {
  "00000000": t("An ordinary sale"),
  "00000001": t("An export"),
  "10000000": t("In a free zone"),
  "00100000": t("Under the margin scheme"),
  "00010000": t("A summary invoice"),
  "00001000": t("A continuous supply"),
  "00000100": t("Billed as a disclosed agent"),
  "00000010": t("E-commerce"),
};

export const yesOrNo: Words = { true: t("Yes"), false: t("No") };

export const paymentMeans: Words = {
  "30": t("Bank transfer"),
  "10": t("Cash"),
  "20": t("Cheque"),
  "1": t("Not stated"),
};
