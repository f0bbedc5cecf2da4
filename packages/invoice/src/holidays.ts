import { addDays } from "./calendar.ts";

export interface Holiday {
  readonly date: string;
  readonly name: string;
}

type Period = readonly [name: string, firstDay: string, days: number];

/** These follow the moon, and the Cabinet may move them. They are estimates, which an operator can correct. */
const LUNAR: readonly Period[] = [
  ["Eid al-Fitr", "2026-03-19", 4],
  ["Arafat Day and Eid al-Adha", "2026-05-26", 4],
  ["Hijri New Year", "2026-06-16", 1],
  ["The Prophet's Birthday", "2026-08-25", 1],
  ["Eid al-Fitr", "2027-03-09", 3],
  ["Arafat Day and Eid al-Adha", "2027-05-15", 4],
  ["Hijri New Year", "2027-06-06", 1],
  ["The Prophet's Birthday", "2027-08-14", 1],
  ["Eid al-Fitr", "2028-02-26", 3],
  ["Arafat Day and Eid al-Adha", "2028-05-04", 4],
  ["Hijri New Year", "2028-05-25", 1],
  ["The Prophet's Birthday", "2028-08-03", 1],
];

const FIXED = [2025, 2026, 2027, 2028, 2029, 2030].flatMap((year): Period[] => [
  ["New Year's Day", `${year}-01-01`, 1],
  ["National Day", `${year}-12-02`, 2],
]);

/** The UAE's federal holidays, in date order. */
export const defaultHolidays: readonly Holiday[] = [...FIXED, ...LUNAR]
  .flatMap(([name, firstDay, days]) =>
    Array.from({ length: days }, (_, day) => ({ date: addDays(firstDay, day), name })),
  )
  .sort((a, b) => (a.date < b.date ? -1 : 1));
