import { splitIdentifier } from "@falaj/as4";
import type { ProviderStatus } from "@falaj/contracts/access-point";
import type { ProviderKeys } from "@falaj/peppol/as4";
import { isoTimestamp, type Queryable } from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";
import { listReports } from "../statistics/reports.ts";

export async function describe({ db, keys }: OwnAccessPoint): Promise<ProviderStatus> {
  const [waiting, registrations, reports] = await Promise.all([listWaiting(db), listUnsettled(db), listReports(db)]);
  return { seatId: keys.seatId, certificates: certificatesOf(keys), waiting, registrations, reports };
}

export function watch({ db, keys, metrics }: OwnAccessPoint): void {
  const secondsTo = (time: string): number => (Date.parse(time) - Date.now()) / 1000;
  metrics.gauge("falaj_certificate_seconds_left", "Until a certificate in use expires.", ["use"], async () =>
    certificatesOf(keys).flatMap(({ use, inUse, expiresAt }) =>
      inUse ? { labels: { use }, value: secondsTo(expiresAt) } : [],
    ),
  );
  metrics.gauge(
    "falaj_as4_oldest_waiting_seconds",
    "The age of the oldest envelope without a receipt.",
    [],
    async () => {
      const [oldest] = await listWaiting(db);
      return [{ value: oldest ? -secondsTo(oldest.since) : 0 }];
    },
  );
  metrics.gauge("falaj_sml_unsettled", "Participants whose registration waits or was refused.", [], async () => [
    { value: (await listUnsettled(db)).filter(({ state }) => state !== "moving-out").length },
  ]);
  metrics.gauge("falaj_peppol_reports_failed", "Monthly reports that did not reach OpenPeppol.", [], async () => [
    { value: (await listReports(db)).filter(({ state }) => state === "failed").length },
  ]);
}

function certificatesOf({ accessPoint, smp }: ProviderKeys): ProviderStatus["certificates"] {
  return (["as4", "smp"] as const).flatMap((use) =>
    (use === "as4" ? accessPoint : smp).credentials.map(({ certificate }, index) => ({
      use,
      inUse: index === 0,
      subject: certificate.subject.replaceAll("\n", ", "),
      expiresAt: new Date(certificate.validTo).toISOString(),
    })),
  );
}

async function listWaiting(db: Queryable): Promise<ProviderStatus["waiting"]> {
  const rows = await db.query(
    tables
      .selectFrom("outgoing")
      .select(({ fn }) => [
        "receiver",
        fn.countAll<number>().as("count"),
        isoTimestamp(fn.min<Date>("createdAt")).as("since"),
        fn.max("problem").as("problem"),
      ])
      .where("state", "=", "waiting")
      .groupBy("receiver")
      .orderBy("since")
      .limit(100),
  );
  return rows.map((row) => ({ ...row, receiver: splitIdentifier(row.receiver)[1] }));
}

function listUnsettled(db: Queryable): Promise<ProviderStatus["registrations"]> {
  return db.query(
    tables
      .selectFrom("registrations")
      .selectAll()
      .where((eb) => eb.or([eb("state", "<>", "registered"), eb("problem", "is not", null)]))
      .orderBy("participantId")
      .limit(1000),
  );
}
