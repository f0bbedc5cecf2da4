import type { Violation } from "@falaj/invoice";
import { type Words, wordFor } from "./codes.ts";
import { t } from "./language.ts";

/** What a person calls each field of an invoice, a party or a product. */
export const fields = {
  id: t("Number", "الرقم"),
  numberSeries: t("Number series", "سلسلة الترقيم"),
  issueDate: t("Issue date", "تاريخ الإصدار"),
  paymentDueDate: t("Due date", "تاريخ الاستحقاق"),
  documentKind: t("Type", "النوع"),
  currencyCode: t("Currency", "العملة"),
  exchangeRate: t("Exchange rate to AED", "سعر الصرف بالدرهم"),
  orderReference: t("Purchase order", "أمر الشراء"),
  note: t("Note", "ملاحظة"),
  seller: t("Seller", "البائع"),
  buyer: t("Buyer", "المشتري"),
  name: t("Name", "الاسم"),
  taxRegistrationId: t("Tax registration number (TRN)", "رقم التسجيل الضريبي"),
  endpoint: t("Network address (TIN)", "العنوان على الشبكة (رقم التعريف الضريبي)"),
  identifier: t("Other identifier", "معرّف آخر"),
  addressLine1: t("Street", "الشارع"),
  city: t("City", "المدينة"),
  countrySubdivision: t("Emirate or region", "الإمارة أو المنطقة"),
  countryCode: t("Country", "الدولة"),
  legalRegistrationId: t("Licence or ID number", "رقم الرخصة أو الهوية"),
  legalRegistrationIdType: t("Kind of registration", "نوع التسجيل"),
  legalRegistrationAuthority: t("Issued by", "جهة الإصدار"),
  paymentMeansTypeCode: t("Payment method", "طريقة الدفع"),
  payeeFinancialAccountId: t("Bank account (IBAN)", "الحساب البنكي (الآيبان)"),
  creditNoteReasonCode: t("Reason for the credit", "سبب الإشعار الدائن"),
  eventDate: t("Date of the event", "تاريخ الواقعة"),
  precedingInvoices: t("Credited invoice", "الفاتورة الأصلية"),
  delivery: t("Delivery", "التسليم"),
  lines: t("Line", "البند"),
  itemName: t("Item", "الصنف"),
  itemDescription: t("Description", "الوصف"),
  quantity: t("Quantity", "الكمية"),
  unitOfMeasureCode: t("Unit", "الوحدة"),
  itemNetPrice: t("Unit price", "سعر الوحدة"),
  allowances: t("Discount", "الخصم"),
  charges: t("Charge", "رسم"),
  amount: t("Amount", "المبلغ"),
  percent: t("Percentage", "النسبة"),
  address: t("Address", "العنوان"),
  netAmount: t("Amount", "المبلغ"),
  itemTaxCategoryCode: t("VAT treatment", "المعاملة الضريبية"),
  itemTaxExemptionReasonCode: t("Reason for exemption", "سبب الإعفاء"),
  itemGtin: t("Barcode (GTIN)", "الرمز الشريطي (GTIN)"),
  goodsTypeCode: t("Type of goods", "نوع السلع"),
  taxBreakdown: t("VAT breakdown", "تفصيل الضريبة"),
  taxExclusiveAmount: t("Total before VAT", "الإجمالي قبل الضريبة"),
  taxTotalAmount: t("VAT", "ضريبة القيمة المضافة"),
  taxInclusiveAmount: t("Total with VAT", "الإجمالي شاملاً الضريبة"),
  amountDueForPayment: t("Amount due", "المبلغ المستحق"),
} satisfies Words;

/** Whether `placeOf` names the very field, and not only what it is part of. */
export function hasWord({ path, detail }: Violation): boolean {
  return Object.hasOwn(fields, /\w*$/.exec(detail?.field ?? path)?.[0] ?? "");
}

/** `lines[2].quantity` is "Line 3, Quantity". Steps that have no word are left out. */
export function placeOf({ path, detail }: Violation): string {
  const steps = (detail?.field ?? path).split(".").flatMap((step) => {
    const [, name = "", index] = /^(\w+)(?:\[(\d+)\])?$/.exec(step) ?? [];
    if (!Object.hasOwn(fields, name)) return [];
    return index ? `${wordFor(fields, name)} ${Number(index) + 1}` : wordFor(fields, name);
  });
  return steps.join(t(", ", "، "));
}
