import { type Words, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";

/** By the first part of an action's name. */
export const subjects: Words = {
  document: t("Document", "مستند"),
  leg: t("Delivery or report", "تسليم أو إبلاغ"),
  "legal-hold": t("Legal hold", "حجز قانوني"),
  user: t("User", "مستخدم"),
  "api-client": t("API client", "نظام متصل"),
  callbacks: t("Callbacks", "إشعارات الأنظمة"),
  profile: t("Company profile", "ملف الشركة"),
  partner: t("Partner", "شريك"),
  product: t("Product", "منتج"),
  "csv-mapping": t("File layout", "تنسيق ملف"),
  participant: t("Network address", "عنوان على الشبكة"),
  ingest: t("Queued submission", "طلب في قائمة الانتظار"),
  audit: t("Audit chain", "سجل التدقيق"),
  tenant: t("Company", "الشركة"),
};

const deeds: Words = {
  admitted: t("issued", "إصدار"),
  received: t("received", "استلام"),
  rejected: t("rejected", "رفض"),
  changed: t("status changed", "تغيّر الحالة"),
  created: t("created", "إنشاء"),
  added: t("added", "إضافة"),
  saved: t("saved", "حفظ"),
  updated: t("updated", "تحديث"),
  imported: t("imported", "استيراد"),
  deleted: t("deleted", "حذف"),
  removed: t("removed", "إزالة"),
  released: t("released", "رفع"),
  registered: t("registered", "تسجيل"),
  activated: t("activated", "تفعيل"),
  rotated: t("secret replaced", "استبدال المفتاح"),
  "password-reset": t("password replaced", "استبدال كلمة المرور"),
  dropped: t("old records dropped", "حذف قيود قديمة"),
  revoked: t("revoked", "إلغاء"),
  tested: t("tested", "اختبار"),
  retried: t("tried again", "إعادة محاولة"),
};

export function actionText(action: string): string {
  const [subject, ...deed] = action.split(".");
  return `${wordFor(subjects, subject)}: ${wordFor(deeds, deed.join("."))}`;
}
