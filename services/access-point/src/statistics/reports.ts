import type { Routing } from "@falaj/as4";
import type { OperatorResult, SentStatistics } from "@falaj/contracts/access-point";
import { capabilityOf } from "@falaj/peppol/as4";
import { envelopeOfReport, REPORT_TYPES, type ReportKind, writeEusr, writeTsr } from "@falaj/peppol/statistics";
import { excluded, newId, type Queryable, takeLock } from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";
import { enqueue, pack } from "../sending/submit.ts";
import { exchangesIn, hadExchangesBy, startOf } from "./exchanges.ts";

const WRITERS = { tsr: writeTsr, eusr: writeEusr };
const KINDS = ["tsr", "eusr"] as const;

export function isStatistics({ process }: Pick<Routing, "process">): boolean {
  return process === capabilityOf(REPORT_TYPES.tsr).process;
}

export async function readReport({ db, keys }: OwnAccessPoint, month: string, kind: ReportKind): Promise<string> {
  const [sent] = await db.query(
    tables
      .selectFrom("reports")
      .select("xml")
      .where((eb) => eb.and({ month, kind })),
  );
  return sent?.xml ?? WRITERS[kind]({ month, seatId: keys.seatId, rows: await exchangesIn(db, month) });
}

/** Sends those of a month's two reports that have not gone or have failed. */
export async function sendReports(point: OwnAccessPoint, month: string): Promise<OperatorResult<SentStatistics[]>> {
  const { db, keys, providerId: sender, settings } = point;
  if (startOf(month, 1) > new Date()) return { kind: "conflict", reason: `${month} has not ended yet, in UTC.` };
  const rows = await exchangesIn(db, month);
  const value = await db.transaction(async (tx) => {
    await takeLock(tx, "monthly reports");
    const gone = (await listReports(tx, month)).filter(({ state }) => state !== "failed");
    for (const kind of KINDS.filter((each) => !gone.some((report) => report.kind === each))) {
      const [instanceId, xml] = [newId(), WRITERS[kind]({ month, seatId: keys.seatId, rows })];
      const addressing = { instanceId, sender, receiver: settings.reportsReceiver, createdAt: new Date() };
      const packed = await pack({ instanceId, bytes: envelopeOfReport({ kind, xml, ...addressing }) });
      if (typeof packed === "string") throw new Error(packed);
      await enqueue(point, tx, [packed], instanceId);
      await tx.write(
        tables
          .insertInto("reports")
          .values({ month, kind, xml, instanceId })
          .onConflict((conflict) => conflict.columns(["month", "kind"]).doUpdateSet(excluded(["xml", "instanceId"]))),
      );
    }
    return listReports(tx, month);
  });
  return { kind: "done", value };
}

/** Once for each month. One that fails waits for an operator. */
export async function sendDueReports(point: OwnAccessPoint, now: Date): Promise<void> {
  const { db, settings } = point;
  if (settings.reportDay === 0 || now.getUTCDate() < settings.reportDay) return;
  const thisMonth = now.toISOString().slice(0, 7);
  const month = startOf(thisMonth, -1).toISOString().slice(0, 7);
  if ((await listReports(db, month)).length > 0 || !(await hadExchangesBy(db, startOf(thisMonth)))) return;
  await sendReports(point, month);
}

/** A month's, or the latest. */
export function listReports(db: Queryable, month?: string): Promise<SentStatistics[]> {
  return db.query(
    tables
      .selectFrom("reports")
      .innerJoin("outgoing", "outgoing.instanceId", "reports.instanceId")
      .select(["month", "kind", "state", "problem"])
      .where((eb) => eb.and({ month }))
      .orderBy("month", "desc")
      .orderBy("kind", "desc")
      .limit(24),
  );
}
