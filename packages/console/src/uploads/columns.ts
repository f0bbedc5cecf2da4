import {
  creditReasons,
  documentKinds,
  emirates,
  exemptions,
  goodsTypes,
  paymentMeans,
  registrationTypes,
  taxCategories,
  units,
  type Words,
} from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";

/** What a person calls each column of a spreadsheet. The API says which columns there are. */
export const columnNames: Words = {
  invoice_id: t("Invoice number", "رقم الفاتورة"),
  issue_date: fields.issueDate,
  due_date: fields.paymentDueDate,
  document_kind: t("Type of document", "نوع المستند"),
  currency: fields.currencyCode,
  exchange_rate: fields.exchangeRate,
  transaction_type: t("Transaction flags", "مؤشرات المعاملة"),
  payment_means_code: fields.paymentMeansTypeCode,
  payee_account: fields.payeeFinancialAccountId,
  note: fields.note,
  order_reference: fields.orderReference,
  period_start: t("Start of the period", "بداية الفترة"),
  period_end: t("End of the period", "نهاية الفترة"),
  beneficiary_id: t("Free zone beneficiary", "المستفيد في المنطقة الحرة"),
  delivery_address: t("Delivery street", "شارع التسليم"),
  delivery_city: t("Delivery city", "مدينة التسليم"),
  delivery_region: t("Delivery region", "منطقة التسليم"),
  delivery_country: t("Delivery country", "دولة التسليم"),
  buyer_code: t("Buyer's code", "رمز المشتري"),
  buyer_name: t("Buyer's name", "اسم المشتري"),
  buyer_trn: t("Buyer's TRN", "الرقم الضريبي للمشتري"),
  buyer_tin: t("Buyer's network address", "عنوان المشتري على الشبكة"),
  buyer_identifier: t("Buyer's other identifier", "معرّف آخر للمشتري"),
  buyer_address: t("Buyer's street", "شارع المشتري"),
  buyer_city: t("Buyer's city", "مدينة المشتري"),
  buyer_emirate: t("Buyer's emirate", "إمارة المشتري"),
  buyer_country: t("Buyer's country", "دولة المشتري"),
  buyer_legal_id: t("Buyer's licence number", "رقم رخصة المشتري"),
  buyer_legal_id_type: t("Buyer's kind of registration", "نوع تسجيل المشتري"),
  buyer_legal_authority: t("Buyer's licensing authority", "جهة ترخيص المشتري"),
  item_code: t("Item code", "رمز الصنف"),
  item_name: fields.itemName,
  item_description: fields.itemDescription,
  quantity: fields.quantity,
  unit: fields.unitOfMeasureCode,
  unit_price: fields.itemNetPrice,
  line_net: t("Line amount", "مبلغ البند"),
  discount: t("Line discount", "خصم البند"),
  discount_percent: t("Line discount, %", "نسبة خصم البند"),
  tax_category: fields.itemTaxCategoryCode,
  tax_rate: t("VAT rate", "نسبة الضريبة"),
  exemption_code: fields.itemTaxExemptionReasonCode,
  gtin: fields.itemGtin,
  goods_type: fields.goodsTypeCode,
  prices_include_tax: t("Prices include VAT", "الأسعار شاملة الضريبة"),
  invoice_discount: t("Invoice discount", "خصم الفاتورة"),
  shipping_charge: t("Shipping", "رسوم الشحن"),
  charges_tax_category: t("VAT treatment of charges", "المعاملة الضريبية للرسوم"),
  rounding: t("Rounding", "التقريب"),
  prepaid_amount: t("Already paid", "المدفوع مقدماً"),
  invoice_vat: t("Invoice VAT, as a check", "ضريبة الفاتورة للمطابقة"),
  invoice_total: t("Invoice total, as a check", "إجمالي الفاتورة للمطابقة"),
  credit_note_reason: fields.creditNoteReasonCode,
  adjustment_event_date: fields.eventDate,
  preceding_invoice_id: fields.precedingInvoices,
};

/** The columns whose value is one of a list. */
export const columnChoices: Partial<Record<string, Words>> = {
  document_kind: documentKinds,
  payment_means_code: paymentMeans,
  buyer_emirate: emirates,
  buyer_legal_id_type: registrationTypes,
  unit: units,
  tax_category: taxCategories,
  charges_tax_category: taxCategories,
  exemption_code: exemptions,
  goods_type: goodsTypes,
  credit_note_reason: creditReasons,
};

/** What an accounting system's export often lacks. Numbers and amounts are corrected in the file itself. */
export function canBeSupplied(column: string): boolean {
  const others = ["due_date", "exchange_rate", "payee_account", "adjustment_event_date", "preceding_invoice_id"];
  return /^(buyer|delivery|period)_/.test(column) || column in columnChoices || others.includes(column);
}
