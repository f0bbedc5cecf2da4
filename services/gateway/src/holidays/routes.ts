import { correctHoliday, listHolidays } from "@falaj/contracts/gateway";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { holidaysWith } from "./holidays.ts";

export function holidayRoutes({ prisma }: Gateway): Served[] {
  const list = async (): Promise<{ status: 200; body: { items: string[] } }> => ({
    status: 200,
    body: { items: [...holidaysWith(await prisma.holidayCorrection.findMany())] },
  });
  return [
    serve(listHolidays, list),
    serve(correctHoliday, async ({ params: { date }, body: { holiday } }) => {
      await prisma.holidayCorrection.upsert({ where: { date }, create: { date, holiday }, update: { holiday } });
      return list();
    }),
  ];
}
