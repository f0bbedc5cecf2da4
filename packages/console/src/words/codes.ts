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
  "tax-invoice": t("Tax invoice", "فاتورة ضريبية"),
  "tax-credit-note": t("Tax credit note", "إشعار دائن ضريبي"),
  "commercial-invoice": t("Commercial invoice", "فاتورة تجارية"),
  "commercial-credit-note": t("Commercial credit note", "إشعار دائن تجاري"),
};

export const directions: Words<Direction> = { outbound: t("Issued", "صادرة"), inbound: t("Received", "واردة") };

export const outcomes: Words<Outcome> = {
  compliant: t("Complete", "مكتملة"),
  partial: t("In progress", "قيد المعالجة"),
  failed: t("Failed", "فاشلة"),
};

export const attentionReasons: Words<AttentionReason> = {
  failed: t("Failed", "فاشلة"),
  overdue: t("Overdue", "متأخرة"),
  rejected: t("Rejected", "مرفوضة"),
};

export const taxCategories: Words = {
  S: t("Standard rate, 5%", "النسبة الأساسية 5%"),
  Z: t("Zero-rated", "نسبة الصفر"),
  E: t("Exempt", "معفاة"),
  O: t("Outside the scope", "خارج النطاق"),
  AE: t("Reverse charge", "الاحتساب العكسي"),
  N: t("Margin scheme", "هامش الربح"),
};

export const exemptions: Words = {
  "DL8.46.1": t("Financial services", "خدمات مالية"),
  "DL8.46.2": t("Residential property", "عقار سكني"),
  "DL8.46.3": t("Bare land", "أرض فضاء"),
  "DL8.46.4": t("Local passenger transport", "نقل محلي للركاب"),
};

export const goodsTypes: Words = {
  "DL8.48.3.1": t("Crude or refined oil", "نفط خام أو مكرر"),
  "DL8.48.3.2": t("Natural gas", "غاز طبيعي"),
  "DL8.48.3.3": t("Pure hydrocarbons", "هيدروكربونات نقية"),
  "DL8.48.8.1": t("Precious metals and stones", "معادن ثمينة وأحجار كريمة"),
  "DL8.48.8.2": t("Electronic devices", "أجهزة إلكترونية"),
  "DL8.48.8.3": t("Metal scrap", "خردة المعادن"),
};

export const creditReasons: Words = {
  "DL8.61.1.A": t("The supply was cancelled", "أُلغي التوريد"),
  "DL8.61.1.B": t("Its nature or tax treatment changed", "تغيّرت طبيعة التوريد أو معاملته الضريبية"),
  "DL8.61.1.C": t("The price changed", "تغيّر المقابل المتفق عليه"),
  "DL8.61.1.D": t("Returned and repaid", "أُعيد التوريد ورُدّ المقابل"),
  "DL8.61.1.E": t("Tax was charged in error", "فُرضت الضريبة بالخطأ"),
  VD: t("Volume discount", "خصم على الكمية"),
};

export const emirates: Words = {
  AUH: t("Abu Dhabi", "أبوظبي"),
  DXB: t("Dubai", "دبي"),
  SHJ: t("Sharjah", "الشارقة"),
  AJM: t("Ajman", "عجمان"),
  UAQ: t("Umm Al Quwain", "أم القيوين"),
  RAK: t("Ras Al Khaimah", "رأس الخيمة"),
  FUJ: t("Fujairah", "الفجيرة"),
};

export const units: Words = {
  H87: t("Piece", "قطعة"),
  HUR: t("Hour", "ساعة"),
  DAY: t("Day", "يوم"),
  MON: t("Month", "شهر"),
  KGM: t("Kilogram", "كيلوغرام"),
  TNE: t("Tonne", "طن"),
  LTR: t("Litre", "لتر"),
  MTR: t("Metre", "متر"),
  MTK: t("Square metre", "متر مربع"),
  MTQ: t("Cubic metre", "متر مكعب"),
};

export const registrationTypes: Words = {
  TL: t("Trade licence", "رخصة تجارية"),
  EID: t("Emirates ID", "هوية إماراتية"),
  PAS: t("Passport", "جواز سفر"),
  CD: t("Cabinet decision", "قرار مجلس الوزراء"),
};

export const paymentMeans: Words = {
  "30": t("Bank transfer", "تحويل بنكي"),
  "10": t("Cash", "نقداً"),
  "20": t("Cheque", "شيك"),
  "1": t("Not stated", "غير محددة"),
};
