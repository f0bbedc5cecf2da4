import type { Preferences } from "@falaj/contracts/preferences";
import type { TaxPeriod } from "@falaj/contracts/reporting";
import { daysAfter, today } from "../words/calendar.ts";

/** How many months a period has, and one month in which one begins, from 0. */
const RHYTHMS = { monthly: [1, 0], "jan-mar": [3, 0], "feb-apr": [3, 1], "mar-may": [3, 2] } as const;
const DAYS_TO_FILE = 28;

export function periodAround(day: string, rhythm: Preferences["vatPeriod"]): TaxPeriod {
  const [length, start] = RHYTHMS[rhythm];
  const date = new Date(day);
  const first = date.getUTCMonth() - ((date.getUTCMonth() - start + 12) % length);
  const firstOf = (month: number): string =>
    new Date(Date.UTC(date.getUTCFullYear(), month, 1)).toISOString().slice(0, 10);
  return { from: firstOf(first), to: daysAfter(firstOf(first + length), -1) };
}

/** The last period while its return is due, and then the present one. */
export function periodInHand(rhythm: Preferences["vatPeriod"]): TaxPeriod {
  return periodAround(daysAfter(today(), -DAYS_TO_FILE), rhythm);
}
