import { vocabulary } from "./words.ts";

const emirates = vocabulary({
  AUH: "Abu Dhabi|AE-AZ|أبوظبي",
  DXB: "Dubai|Dubayy|AE-DU|دبي",
  SHJ: "Sharjah|Al Sharjah|AE-SH|الشارقة",
  AJM: "Ajman|AE-AJ|عجمان",
  UAQ: "Umm Al Quwain|Umm Al Qaiwain|Umm Al Qaywayn|Umm Al Quwayn|AE-UQ|أم القيوين",
  RAK: "Ras Al Khaimah|Ras Al Khaima|Ras Al Khaymah|AE-RK|رأس الخيمة",
  FUJ: "Fujairah|Al Fujairah|Fujeirah|AE-FU|الفجيرة",
});

/** Also as Odoo writes it, `Dubai (AE)`, and as `Emirate of Dubai`. */
export function emirateOf(name: string): string | undefined {
  return emirates(name.replace(/^(emirate of|[إا]مارة) |\((AE|UAE)\)$| emirate$/gi, ""));
}
