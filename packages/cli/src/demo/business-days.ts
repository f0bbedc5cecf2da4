import { addDays } from "@falaj/invoice";

export interface BusinessDay {
  readonly date: string;
  /** Follows from the date alone, so that a later run makes the same documents for the same day. */
  readonly serial: number;
}

const DAY_MS = 86_400_000;

/** Monday to Friday, from the start of the fifth month before this one. */
export function businessDaysUntil(today: Date): BusinessDay[] {
  const first = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - 5, 1);
  const start = new Date(first).toISOString().slice(0, 10);
  return Array.from({ length: Math.floor((today.getTime() - first) / DAY_MS) + 1 }, (_, days) => ({
    date: addDays(start, days),
    serial: first / DAY_MS + days,
  })).filter(({ date }) => new Date(date).getUTCDay() % 6 !== 0);
}

export function numberOn(prefix: string, { date }: BusinessDay): string {
  return `${prefix}-${date.slice(2).replaceAll("-", "")}`;
}
