import { Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ListOf } from "../schemas.ts";
import { Violations } from "../violations.ts";

const ops = { access: "operator", tag: "Holidays" } as const;
const Day = Type.String({ format: "date", pattern: "^[12]" });
const Holidays = ListOf(Day);

export const listHolidays = route({
  ...ops,
  id: "listHolidays",
  method: "GET",
  path: "/ops/holidays",
  summary: "List the holidays that move an issuing deadline",
  responses: { 200: Holidays },
});

export const correctHoliday = route({
  ...ops,
  id: "correctHoliday",
  method: "PUT",
  path: "/ops/holidays/{date}",
  summary: "Say whether a day is a holiday",
  description: "The built-in dates of holidays that follow the moon are estimates.",
  params: Type.Object({ date: Day }),
  body: { json: Type.Object({ holiday: Type.Boolean() }, { additionalProperties: false }) },
  responses: { 200: Holidays, 422: Violations },
});
