import { isCalendarDate } from "@falaj/invoice";
import { HttpError } from "../http/index.ts";

const MOMENT = /^([1-9]\d{3}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;
const edges = { start: "00:00:00.000", end: "23:59:59.999" };

/** One bound of a period, as a timestamp in UTC. A date stands for its whole day, and no offset means UTC. */
export function boundOf(edge: keyof typeof edges, name: string, text: string | null | undefined): string | undefined {
  if (!text) return undefined;
  const [, date = "", time = edges[edge], offset = "Z"] = MOMENT.exec(text) ?? [];
  const bound = new Date(`${date}T${time}${offset}`);
  if (isCalendarDate(date) && bound.getUTCFullYear() <= 9999) return bound.toISOString();
  throw new HttpError(400, `${name} must be a date or a timestamp, such as 2026-07-01 or 2026-07-01T08:00:00Z.`);
}
