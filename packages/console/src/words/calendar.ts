const DAY_MS = 86_400_000;
const UAE_OFFSET_MS = 4 * 3_600_000;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** In the UAE, wherever the browser is. */
export function today(): string {
  return dayAt(Date.now() + UAE_OFFSET_MS);
}

export function daysAfter(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** The first day of the month that lies `count` months before this one. */
export function monthsAgo(count: number): string {
  const now = new Date(today());
  return dayAt(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - count, 1));
}

/** As `YYYY-MM`, the oldest first and this one last. */
export function lastMonths(count: number): string[] {
  return Array.from({ length: count }, (_, at) => monthsAgo(count - 1 - at).slice(0, 7));
}

export function thisQuarter(): { from: string; to: string } {
  const monthsIn = new Date(today()).getUTCMonth() % 3;
  return { from: monthsAgo(monthsIn), to: daysAfter(monthsAgo(monthsIn - 3), -1) };
}

/** The first and last instants of a day where the browser is, since that is how times are shown. */
export function localDay(day: string | undefined): { start: string; end: string } | undefined {
  const [start, end] = [new Date(`${day}T00:00:00.000`), new Date(`${day}T23:59:59.999`)];
  if (!/^\d{4}-\d\d-\d\d$/.test(day ?? "") || Number.isNaN(start.getTime())) return undefined;
  return { start: start.toISOString(), end: end.toISOString() };
}

export function localDayOf(timestamp: string): string {
  return dayAt(Date.parse(timestamp) - new Date(timestamp).getTimezoneOffset() * 60_000);
}
