import type { Flags } from "@falaj/invoice";

/** English, then Arabic. */
export type Phrase = readonly [english: string, arabic: string];

/** Codes are the sender's text, so they are looked up in a map: "constructor" must find nothing. */
function byCode<T>(table: Record<string, T>): ReadonlyMap<string | undefined, T> {
  return new Map(Object.entries(table));
}

export const LABELS = {
  document: ["Document", "مستند"],
  number: ["Number", "الرقم"],
  issueDate: ["Issue date", "تاريخ الإصدار"],
  supplyDate: ["Date of supply", "تاريخ التوريد"],
  deliveryDate: ["Delivery date", "تاريخ التسليم"],
  dueDate: ["Due date", "تاريخ الاستحقاق"],
  period: ["Period", "الفترة"],
  currency: ["Currency", "العملة"],
  exchangeRate: ["Exchange rate", "سعر الصرف"],
  order: ["Order", "أمر الشراء"],
  contract: ["Contract", "العقد"],
  project: ["Project", "المشروع"],
  buyerReference: ["Reference", "المرجع"],
  transactionType: ["Transaction type", "نوع المعاملة"],
  originalInvoice: ["Original invoice", "الفاتورة الأصلية"],
  earlierInvoice: ["Earlier invoice", "فاتورة سابقة"],
  creditReason: ["Reason for credit", "سبب الإشعار الدائن"],
  beneficiary: ["Beneficiary", "المستفيد"],
  principal: ["Principal", "الموكل"],
  supplier: ["Supplier", "المورد"],
  buyer: ["Buyer", "المشتري"],
  trn: ["TRN", "رقم التسجيل الضريبي"],
  buyerIdentifier: ["Buyer identifier", "معرف المشتري"],
  registration: ["Registration", "رقم السجل"],
  endpoint: ["Peppol ID", "العنوان الإلكتروني"],
  delivery: ["Deliver to", "عنوان التسليم"],
  description: ["Description", "الوصف"],
  quantity: ["Quantity", "الكمية"],
  unitPrice: ["Unit price", "سعر الوحدة"],
  grossPrice: ["Price before discount", "السعر قبل الخصم"],
  discount: ["Discount", "الخصم"],
  charge: ["Charge", "رسوم"],
  amount: ["Amount", "المبلغ"],
  rate: ["VAT rate", "النسبة"],
  vat: ["VAT", "الضريبة"],
  total: ["Total", "الإجمالي"],
  category: ["VAT category", "فئة الضريبة"],
  taxable: ["Taxable", "المبلغ الخاضع"],
  linesTotal: ["Sum of lines", "مجموع البنود"],
  totalBeforeVat: ["Total before VAT", "الإجمالي قبل الضريبة"],
  totalVat: ["Total VAT", "إجمالي الضريبة"],
  totalWithVat: ["Total with VAT", "الإجمالي شامل الضريبة"],
  prepaid: ["Already paid", "المدفوع مسبقاً"],
  rounding: ["Rounding", "التقريب"],
  amountDue: ["Amount due", "المبلغ المستحق"],
  amountCredited: ["Amount credited", "المبلغ الدائن"],
  payment: ["Payment", "الدفع"],
  paymentMethod: ["Method", "طريقة الدفع"],
  account: ["Account", "رقم الحساب"],
  accountName: ["Account name", "اسم الحساب"],
  bank: ["Bank code", "رمز البنك"],
  terms: ["Terms", "شروط الدفع"],
  note: ["Note", "ملاحظة"],
  attachments: ["Supporting documents", "المستندات الداعمة"],
} as const satisfies Record<string, Phrase>;

/** By type code. */
export const TITLES = byCode<Phrase>({
  380: ["Tax Invoice", "فاتورة ضريبية"],
  381: ["Tax Credit Note", "إشعار دائن ضريبي"],
  389: ["Tax Invoice raised by buyer", "فاتورة ضريبية صادرة عن المشتري"],
  261: ["Tax Credit Note created by buyer", "إشعار دائن ضريبي صادر عن المشتري"],
  480: ["Commercial Invoice", "فاتورة تجارية"],
  81: ["Commercial Credit Note", "إشعار دائن تجاري"],
});

export const CATEGORIES = byCode<Phrase>({
  S: ["Standard rate", "النسبة الأساسية"],
  Z: ["Zero rate", "نسبة الصفر"],
  E: ["Exempt", "معفى"],
  O: ["Out of scope", "خارج النطاق"],
  AE: ["Reverse charge", "احتساب عكسي"],
  N: ["Margin scheme", "هامش الربح"],
});

export const TRANSACTION_TYPES: Record<keyof Flags, Phrase> = {
  freeZone: ["Free zone", "منطقة حرة"],
  deemedSupply: ["Deemed supply", "توريد اعتباري"],
  marginScheme: ["Margin scheme", "هامش الربح"],
  summary: ["Summary invoice", "فاتورة ملخصة"],
  continuousSupply: ["Continuous supply", "توريد مستمر"],
  disclosedAgent: ["Disclosed agent", "وكيل معلن"],
  eCommerce: ["E-commerce", "تجارة إلكترونية"],
  export: ["Export", "تصدير"],
};

export const CREDIT_REASONS = byCode<Phrase>({
  "DL8.61.1.A": ["The supply was cancelled", "إلغاء التوريد"],
  "DL8.61.1.B": ["The nature or tax treatment of the supply changed", "تغير طبيعة التوريد أو معاملته الضريبية"],
  "DL8.61.1.C": ["The agreed consideration changed", "تعديل المقابل المتفق عليه"],
  "DL8.61.1.D": ["Goods or services were returned", "إرجاع السلع أو الخدمات"],
  "DL8.61.1.E": ["Tax was applied in error", "احتساب الضريبة عن طريق الخطأ"],
  VD: ["Volume discount", "خصم الكمية"],
});

export const EXEMPTIONS = byCode<Phrase>({
  "DL8.46.1": ["Exempt: financial services", "معفى: خدمات مالية"],
  "DL8.46.2": ["Exempt: residential property", "معفى: عقار سكني"],
  "DL8.46.3": ["Exempt: bare land", "معفى: أرض فضاء"],
  "DL8.46.4": ["Exempt: local passenger transport", "معفى: نقل محلي للركاب"],
});

export const PAYMENT_METHODS = byCode<Phrase>({
  10: ["Cash", "نقداً"],
  20: ["Cheque", "شيك"],
  30: ["Credit transfer", "تحويل بنكي"],
  42: ["Bank payment", "إيداع بنكي"],
  48: ["Bank card", "بطاقة بنكية"],
  49: ["Direct debit", "خصم مباشر"],
  54: ["Credit card", "بطاقة ائتمان"],
  55: ["Debit card", "بطاقة خصم"],
  68: ["Online payment", "دفع إلكتروني"],
});

export const EMIRATES = byCode<string>({
  AUH: "Abu Dhabi",
  DXB: "Dubai",
  SHJ: "Sharjah",
  AJM: "Ajman",
  UAQ: "Umm Al Quwain",
  RAK: "Ras Al Khaimah",
  FUJ: "Fujairah",
});

/** The units that invoices use most. Any other prints as its code. */
export const UNITS = byCode<string>({
  H87: "pcs",
  C62: "units",
  EA: "each",
  SET: "sets",
  HUR: "h",
  DAY: "days",
  MON: "months",
  ANN: "years",
  GRM: "g",
  KGM: "kg",
  TNE: "t",
  LTR: "L",
  BLL: "bbl",
  MTR: "m",
  KMT: "km",
  MTK: "m²",
  MTQ: "m³",
  KWH: "kWh",
  XCT: "cartons",
  XBX: "boxes",
  XBG: "bags",
  XPK: "packs",
  XRO: "rolls",
  XBO: "bottles",
  XDR: "drums",
  XPX: "pallets",
  DZN: "dozen",
  PR: "pairs",
  CTM: "carats",
  LS: "lump sum",
});

export const REJECTED_NOTICE: Phrase = ["This document was rejected on receipt.", "رفض هذا المستند عند الاستلام."];

export const TEST_NETWORK_NOTICE: Phrase = [
  "A document of a test network: it reached no real buyer, nor the tax authority.",
  "مستند من شبكة اختبار لم يصل إلى مشتر حقيقي أو إلى الهيئة الضريبية.",
];

export const SANDBOX_NOTICE: Phrase = [
  "A sandbox document: it reached neither the Peppol network nor the tax authority.",
  "مستند تجريبي لم يرسل إلى الشبكة أو الهيئة الضريبية.",
];
