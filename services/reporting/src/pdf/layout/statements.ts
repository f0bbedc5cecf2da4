import { flagsOf, type Invoice, type Line } from "@falaj/invoice";
import { type Html, html } from "../html.ts";
import type { Phrase } from "./wording.ts";

const VAT_LAW: Phrase = ["Federal Decree-Law No. 8 of 2017", "المرسوم بقانون اتحادي رقم 8 لسنة 2017"];

/** By goods type code: the goods, their clause of Article 48, and the Cabinet Decision that names them. */
const REVERSE_CHARGED = new Map<string | undefined, { goods: Phrase; clause: number; decision?: [number, number] }>([
  ["DL8.48.3.1", { goods: ["crude or refined oil", "النفط الخام أو المكرر"], clause: 3 }],
  ["DL8.48.3.2", { goods: ["natural gas", "الغاز الطبيعي"], clause: 3 }],
  ["DL8.48.3.3", { goods: ["pure hydrocarbons", "الهيدروكربونات النقية"], clause: 3 }],
  [
    "DL8.48.8.1",
    {
      goods: ["gold, diamonds and other precious metals and stones", "الذهب والماس والمعادن والأحجار الكريمة الأخرى"],
      clause: 8,
      decision: [127, 2024],
    },
  ],
  ["DL8.48.8.2", { goods: ["electronic devices", "الأجهزة الإلكترونية"], clause: 8, decision: [91, 2023] }],
  ["DL8.48.8.3", { goods: ["metal scrap", "خردة المعادن"], clause: 8, decision: [153, 2025] }],
]);

const MARGIN_SCHEME: Phrase = [
  "VAT was charged on the profit margin, under the profit margin scheme, and is not shown separately.",
  "تم احتساب ضريبة القيمة المضافة على هامش الربح وفق نظام هامش الربح، ولا تظهر بشكل منفصل.",
];

/** The law forbids such an invoice to show an amount of tax. */
export function isUnderMarginScheme(invoice: Invoice): boolean {
  const { lines } = invoice;
  return flagsOf(invoice).marginScheme || (lines.length > 0 && lines.every(isOnMargin));
}

export function isOnMargin(line: Line): boolean {
  return line.itemTaxCategoryCode === "N";
}

/** What the law has an invoice say in words: who accounts for the tax, and under which provision. */
export function statements(invoice: Invoice): Html[] {
  const { lines } = invoice;
  const goodsTypes = new Set(
    lines.filter((line) => line.itemTaxCategoryCode === "AE").map((line) => line.goodsTypeCode),
  );
  const phrases = [...goodsTypes].map(reverseCharge);
  if (isUnderMarginScheme(invoice) || lines.some(isOnMargin)) phrases.push(MARGIN_SCHEME);
  return phrases.map(
    ([english, arabic]) => html`<div class="statement together"><p>${english}<p lang="ar" dir="rtl">${arabic}</div>`,
  );
}

function reverseCharge(goodsTypeCode: string | undefined): Phrase {
  const { goods = ["this supply", "هذا التوريد"], clause, decision } = REVERSE_CHARGED.get(goodsTypeCode) ?? {};
  const english = `Article 48${clause ? `(${clause})` : ""} of ${VAT_LAW[0]}`;
  const arabic = `${clause ? `البند ${clause} من ` : ""}المادة 48 من ${VAT_LAW[1]}`;
  const [andEnglish, andArabic] = decision
    ? [` and Cabinet Decision No. ${decision.join(" of ")}`, ` وقرار مجلس الوزراء رقم ${decision.join(" لسنة ")}`]
    : ["", ""];
  return [
    `Reverse charge: the recipient must account for the VAT on ${goods[0]}, under ${english}${andEnglish}.`,
    `الاحتساب العكسي: يلتزم المستلم باحتساب الضريبة على ${goods[1]} بموجب ${arabic}${andArabic}.`,
  ];
}
