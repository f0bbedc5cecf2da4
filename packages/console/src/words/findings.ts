import type { OwnCode, Violation } from "@falaj/invoice";
import type { Words } from "./codes.ts";
import { hasWord } from "./fields.ts";
import { t } from "./language.ts";

/** For the codes whose own message is written for a programmer. */
const plainly: Partial<Words> = {
  MANDATORY_FIELD: t("This is required.", "هذا الحقل مطلوب."),
  INVALID_TRN: t("A TRN is exactly 15 digits.", "يتكوّن رقم التسجيل الضريبي من 15 رقماً."),
  SELLER_PROFILE_MISSING: t(
    "Fill in the company profile first: it is the seller of these invoices.",
    "أكمل ملف الشركة أولاً، فهي البائع في هذه الفواتير.",
  ),
  SELLER_NOT_REGISTERED: t(
    "The issuer's tax number is not registered to this company. Check it, or ask whoever runs Falaj to add it.",
    "الرقم الضريبي للمُصدِر غير مسجّل لهذه الشركة. تحقق منه أو اطلب من مشغّل فلج إضافته.",
  ),
  RECEIVER_NOT_REGISTERED: t(
    "The buyer is not on the network yet. Give them the network address 9900000098, and send them the PDF yourself.",
    "المشتري غير مسجّل على الشبكة بعد. اجعل عنوانه على الشبكة 9900000098 وأرسل إليه ملف PDF بنفسك.",
  ),
  BUYER_IDENTIFIER_REQUIRED: t(
    "A buyer who is not on the network needs a TRN or another identifier.",
    "المشتري غير المسجّل على الشبكة يحتاج إلى رقم تسجيل ضريبي أو معرّف آخر.",
  ),
  FILE_CONTENT_TYPE: t("Choose an Excel (.xlsx), CSV or XML file.", "اختر ملف Excel ‏(xlsx) أو CSV أو XML."),
  FILE_MALWARE: t("The virus scan refused this file.", "رفض فحص الفيروسات هذا الملف."),
  ISSUE_DEADLINE_NOT_ASSESSABLE: t(
    "Without the date of the event, the 14-day deadline for a credit note cannot be checked.",
    "لا يمكن التحقق من مهلة الأربعة عشر يوماً للإشعار الدائن دون تاريخ الواقعة.",
  ),
} satisfies Partial<Words<OwnCode>>;

/** The API writes its messages in English, so in Arabic one of these comes first. */
const inArabic: Partial<Words> = {
  FIELD_FORMAT: "القيمة ليست بالصيغة المطلوبة.",
  TRN_TIN_MISMATCH: "رقم التسجيل الضريبي لا يبدأ برقم التعريف الضريبي للطرف.",
  FILE_PARSE: "تعذّرت قراءة الملف، أو تنقصه أعمدة مطلوبة.",
  FILE_ITEM_LIMIT: "عدد الفواتير في الملف أكبر من المسموح. قسّمه إلى عدة ملفات.",
  CSV_ROW: "الخلية فارغة أو غير مقروءة أو تخالف بقية صفوف الفاتورة.",
  CSV_TOTAL_MISMATCH: "الإجمالي المذكور في الملف لا يساوي مجموع الصفوف.",
  CSV_SIGNS_REVERSED: "كانت مبالغ الإشعار الدائن سالبة، فعُكست إشاراتها.",
  CSV_ABSENT_COLUMN: "يذكر التنسيق المحفوظ عموداً غير موجود في الملف.",
  CALLBACK_TARGET: "يجب أن يكون العنوان https على اسم نطاق عام.",
  ISSUE_DEADLINE_EXCEEDED: "صدر الإشعار الدائن بعد أكثر من 14 يوماً من الواقعة.",
} satisfies Partial<Words<OwnCode>>;

export interface Explanation {
  /** In the reader's language. */
  readonly plain?: string;
  /** The API's own message, where it says more. */
  readonly english?: string;
}

export function explanationOf(finding: Violation): Explanation {
  const { rule, path, message } = finding;
  const isNamed = hasWord(finding);
  // "This is required" is enough only where we can say what "this" is.
  if (plainly[rule])
    return { plain: plainly[rule], english: isNamed || rule !== "MANDATORY_FIELD" ? undefined : message };
  const english = isNamed && message.startsWith(`${path} `) ? `This${message.slice(path.length)}` : message;
  return { plain: t("", inArabic[rule] ?? "لا يستوفي المستند هذه القاعدة:") || undefined, english };
}
