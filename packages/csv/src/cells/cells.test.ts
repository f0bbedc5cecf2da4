import { expect, test } from "vitest";
import { readCell } from "./read-cell.ts";

test.each([
  ["amount", "1,250.50", "1250.5"],
  ["amount", "1.250,50", "1250.5"],
  ["amount", "1 250,5", "1250.5"],
  ["amount", "1'250.50", "1250.5"],
  ["amount", "12,50,000.00", "1250000"],
  ["amount", "١٬٢٥٠٫٥٠", "1250.5"],
  ["amount", "AED1,250.50", "1250.5"],
  ["amount", "-AED 3.50", "-3.5"],
  ["amount", "(75.00)", "-75"],
  ["amount", "(-)75.00", "-75"],
  ["amount", "75.00-", "-75"],
  ["amount", "0,125", "0.125"],
  ["amount", "-", "0"],
  ["percent", "5.00 %", "5"],
  ["discount", "12.5%", "12.5%"],
  ["date", "2026/3/4", "2026-03-04"],
  ["date", "20260304", "2026-03-04"],
  ["date", "4-Mar-26", "2026-03-04"],
  ["date", "Wednesday, March 4th, 2026", "2026-03-04"],
  ["date", "٤ مارس ٢٠٢٦", "2026-03-04"],
  ["date", "2026-03-04T23:30:00-08:00", "2026-03-04"],
  ["date", "3/24/2026 12:00:00 AM", "2026-03-24"],
  ["date", "03.03.2026", "2026-03-03"],
  ["compact", "100-0000-0020-0003", "100000000200003"],
  ["compact", "100000000200003.0", "100000000200003"],
  ["id", '="00042"', "00042"],
  ["region", "Ras al-Khaimah", "RAK"],
  ["region", "ابو ظبي", "AUH"],
  ["region", "Sharjah (AE)", "SHJ"],
  ["country", "United Arab Emirates", "AE"],
  ["country", "Germany", "DE"],
  ["country", "United Kingdom", "GB"],
  ["flags", "1", "00000001"],
  ["unit", "Hours", "HUR"],
  ["text", "What size???", "What size???"],
])("the %s %j is %s", (kind, text, value) => {
  expect(readCell(text, kind, {})).toBe(value);
});

test.each([
  ["amount", "1,250", /ambiguous/],
  ["amount", "1.250", /ambiguous/],
  ["amount", "1,25,0", /not a number/],
  ["amount", "500.00 Cr", /not a number/],
  ["amount", "1.25E+03", /cut this number/],
  ["amount", "#DIV/0!", /spreadsheet error/],
  ["amount", "9".repeat(31), /30 digits/],
  ["date", "03/04/2026", /ambiguous.*2026-04-03 or 2026-03-04/],
  ["date", "2026-02-30", /not a date that exists/],
  ["date", "1448/06/05", /not a date/],
  ["date", "46370", /day count/],
  ["date", "########", /Widen/],
  ["compact", "1.00E+14", /Format the column as text/],
  ["text", "a\u000bb", /U\+000B/],
  ["text", "????? ??????", /lost its letters/],
  ["text", "Ø´Ø±ÙƒØ©", /lost its letters/],
  ["taxCategory", "VAT 5%", /not a tax category/],
])("the %s %j is refused, with its cure", (kind, text, cure) => {
  expect(readCell(text, kind, {}).problem).toMatch(cure);
});
