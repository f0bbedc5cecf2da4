const chosen = localStorage.getItem("falaj.language") ?? navigator.language;

/** Fixed while the page lives, so any module may hold words in a constant. */
export const language = chosen.startsWith("ar") ? "ar" : "en";
export const direction = language === "ar" ? "rtl" : "ltr";

/** Both languages stand side by side where they are used, so neither can be missing. */
export function t(english: string, arabic: string): string {
  return language === "ar" ? arabic : english;
}

export function switchLanguage(): void {
  localStorage.setItem("falaj.language", language === "ar" ? "en" : "ar");
  location.reload();
}
