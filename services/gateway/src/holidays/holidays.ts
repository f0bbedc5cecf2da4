import { defaultHolidays } from "@falaj/invoice";

export interface Correction {
  readonly date: string;
  readonly holiday: boolean;
}

const builtIn = defaultHolidays.map(({ date }) => date);

export function holidaysWith(corrections: readonly Correction[]): readonly string[] {
  if (corrections.length === 0) return builtIn;
  const holidays = new Set(builtIn);
  for (const { date, holiday } of corrections) {
    if (holiday) holidays.add(date);
    else holidays.delete(date);
  }
  return [...holidays].sort();
}
