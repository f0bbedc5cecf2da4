import type { Exchanges } from "@falaj/peppol/statistics";
import type { Queryable } from "@falaj/platform";
import { tables } from "#tables";

/** Every tenant's participant is a UAE taxpayer. */
const OUR_COUNTRY = "AE";

/** The first moment of a month such as `2027-01`, or of one some months later, in UTC. */
export function startOf(month: string, later = 0): Date {
  const start = new Date(`${month}-01T00:00:00Z`);
  start.setUTCMonth(start.getUTCMonth() + later);
  return start;
}

/** What was delivered and what was received in a month. A repeat counts once. */
export async function exchangesIn(db: Queryable, month: string): Promise<Exchanges[]> {
  const [from, until] = [startOf(month), startOf(month, 1)];
  const alike = ["seatId", "documentType", "process", "country"] as const;
  const sent = await db.query(
    tables
      .selectFrom("outgoing")
      .select([...alike, "sender as endUser", ({ fn }) => fn.countAll<number>().as("count")])
      .where("state", "=", "delivered")
      .where("settledAt", ">=", from)
      .where("settledAt", "<", until)
      .groupBy([...alike, "sender"]),
  );
  const received = await db.query(
    tables
      .selectFrom("incoming")
      .select([...alike, "receiver as endUser", ({ fn }) => fn.countAll<number>().as("count")])
      .where("receivedAt", ">=", from)
      .where("receivedAt", "<", until)
      .groupBy([...alike, "receiver"]),
  );
  return [
    ...sent.map((row) => ({ ...row, direction: "sent" as const, receiverCountry: null })),
    ...received.map((row) => ({ ...row, direction: "received" as const, receiverCountry: OUR_COUNTRY })),
  ].map(({ seatId, country, ...row }) => ({ ...row, peerSeatId: seatId ?? "", senderCountry: country ?? "" }));
}

/** An installation owes no report for a month before its first exchange. */
export async function hadExchangesBy(db: Queryable, until: Date): Promise<boolean> {
  const sent = tables
    .selectFrom("outgoing")
    .select("state")
    .where("state", "=", "delivered")
    .where("settledAt", "<", until);
  const received = tables.selectFrom("incoming").select("seatId").where("receivedAt", "<", until);
  const [row] = await db.query(tables.selectNoFrom((eb) => eb.or([eb.exists(sent), eb.exists(received)]).as("had")));
  return Boolean(row?.had);
}
