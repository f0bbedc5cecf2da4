import { vocabulary, wordKey } from "@falaj/invoice";

export const taxCategoryOf = vocabulary({
  S: "standard|standard rate|standard rated",
  Z: "zero|zero rate|zero rated",
  E: "exempt",
  O: "out of scope|outside scope",
  AE: "reverse charge",
  // The official code list spells N with a Greek capital nu.
  N: "\u039d|margin|margin scheme",
});

export const documentKindOf = vocabulary({
  "tax-invoice": "380|invoice|فاتورة ضريبية",
  "tax-credit-note": "381|credit note|إشعار دائن ضريبي",
  "commercial-invoice": "480|فاتورة تجارية",
  "commercial-credit-note": "81",
});

export const booleanOf = vocabulary({ true: "yes|y|1|نعم", false: "no|n|0|لا" });

let countries: Map<string, string> | undefined;

/** Any country by its English or Arabic name. */
export function countryOf(name: string): string | undefined {
  if (/^[a-z]{2}$/i.test(name)) return name.toUpperCase();
  countries ??= countriesByName();
  return countries.get(wordKey(name));
}

function countriesByName(): Map<string, string> {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  // Retired codes, such as DD, share their successor's name.
  const current = codes.filter((code) => new Intl.Locale("und", { region: code }).region === code);
  const byName = new Map(Object.entries({ uae: "AE", [wordKey("الإمارات")]: "AE", ksa: "SA", usa: "US" }));
  for (const language of ["en", "ar"]) {
    const names = new Intl.DisplayNames(language, { type: "region" });
    for (const code of current) byName.set(wordKey(names.of(code) ?? code), code);
  }
  return byName;
}
