import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import arabic from "./ar.json";

const chosen = localStorage.getItem("falaj.language") ?? navigator.language;

/** Fixed while the page lives, so any module may hold words in a constant. */
export const language = chosen.startsWith("ar") ? "ar" : "en";
export const direction = language === "ar" ? "rtl" : "ltr";
/** Invoices in the UAE have Western digits in both languages. */
export const locale = language === "ar" ? "ar-AE-u-nu-latn" : "en-GB";

const messages = Object.fromEntries(
  Object.entries(arabic).map(([english, translated]) => [
    english,
    language === "ar" ? translated : english.replace(/\|.*/, ""),
  ]),
);
const catalogue = setupI18n({ locale, messages: { [locale]: messages } }).setMessagesCompiler(compileMessage);

/**
 * A text in the reader's language. Its English is its key in `ar.json`, so one without a translation does not compile.
 * Values and plurals are written as in ICU messages. What follows a `|` tells two meanings apart, and is not shown.
 */
export function t(english: keyof typeof arabic, values?: Record<string, string | number>): string {
  return values ? catalogue._(english, values) : (messages[english] as string);
}

export function switchLanguage(): void {
  localStorage.setItem("falaj.language", language === "ar" ? "en" : "ar");
  location.reload();
}
