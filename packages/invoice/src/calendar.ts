/** Calendar days, written `YYYY-MM-DD`. They sort as text, and no time zone touches them. */

const DAY_MS = 86_400_000;

function midnightOf(day: string): Date {
  return new Date(`${day}T00:00:00Z`);
}

function dayOf(midnight: Date): string {
  return midnight.toISOString().replace(/T.*/, "");
}

export function isCalendarDate(text: string): boolean {
  if (!/^(?!0000)\d{4}-\d\d-\d\d$/.test(text)) return false;
  // Date takes 30 February for a day in March.
  return midnightOf(text).getUTCDate() === Number(text.slice(8));
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(midnightOf(day).getTime() + days * DAY_MS));
}

/** The UAE is four hours ahead of UTC all year. */
export function dayInUae(time = Date.now()): string {
  return dayOf(new Date(time + 4 * 3_600_000));
}

export function daysBetween(day: string, other: string): number {
  return Math.abs(midnightOf(day).getTime() - midnightOf(other).getTime()) / DAY_MS;
}

export function addYears(day: string, years: number): string {
  const later = midnightOf(day.replace(/-02-29$/, "-02-28"));
  later.setUTCFullYear(later.getUTCFullYear() + years);
  return dayOf(later);
}

export function endOfMonth(day: string): string {
  const end = midnightOf(day);
  end.setUTCMonth(end.getUTCMonth() + 1, 0);
  return dayOf(end);
}

export function isAfter(day: string, other: string): boolean {
  return midnightOf(day) > midnightOf(other);
}

/** The day itself if it is a business day, else the next that is. The UAE's weekend is Saturday and Sunday. */
export function firstBusinessDay(from: string, holidays: readonly string[]): string {
  let day = from;
  while ([0, 6].includes(midnightOf(day).getUTCDay()) || holidays.includes(day)) day = addDays(day, 1);
  return day;
}
