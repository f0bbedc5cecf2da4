import { type Api, reportLegs } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { taxReportOf } from "@falaj/peppol";
import { anyOf, dbNow, insertSelected, rowsAs, storable } from "@falaj/platform";
import { tables } from "#tables";
import { artifactsOf, envelopeIn, packReport, reportsOf } from "../documents/bodies.ts";
import { retryingRaces } from "../documents/store.ts";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "../legs/effects.ts";
import { readStandings } from "../legs/standing.ts";
import { advance, notStarted } from "../legs/transition.ts";

type Calls = Pick<Api<typeof ledgerContract>, "sendReports" | "sendAnswers" | "listTaxReports" | "listAnswerFates">;

/** What reporting and inbound have written, and what became of it. */
export function writtenElsewhere(ledger: Ledger): Calls {
  const { db, dispatch, accessPoint } = ledger;
  return {
    sendReports: async ({ tenantId, reports }, { requestId }) => {
      const rows = reports.map(({ mayHaveLeft, failure, envelope, artifact, ...report }) => {
        const state = report.sentAt ? "sent" : mayHaveLeft ? "sending" : "queued";
        const text = envelope && packReport(envelope, artifact);
        return { ...report, ...text, state, failure: failure && storable(failure) } as const;
      });
      const written = rows.filter(({ bytes, packed }) => bytes ?? packed);
      const texts = tables
        .selectFrom(rowsAs("report", written, { backendTxId: "text", bytes: "bytea", packed: "bytea" }))
        .innerJoin("transmissions as own", "own.backendTxId", "report.backendTxId")
        .innerJoin("documents", (join) =>
          join.on("documents.tenantId", "=", tenantId).onRef("documents.integrationId", "=", "own.integrationId"),
        )
        .select(["month", "ordinal", "own.tenantId", "own.integrationId", "bytes", "packed"])
        .where("own.tenantId", "=", tenantId)
        .where("own.state", "=", "unwritten");
      const keep = insertSelected(tables.insertInto("reports"), texts).onConflict((conflict) => conflict.doNothing());
      const fill = tables
        .updateTable("transmissions as own")
        .from(tables.rowsOf("transmissions", "report", rows, ["backendTxId", "state", "failure", "sentAt"]))
        .set(({ ref }) => ({
          state: ref("report.state"),
          stateSince: dbNow,
          failure: ref("report.failure"),
          sentAt: ref("report.sentAt"),
        }))
        .whereRef("own.backendTxId", "=", "report.backendTxId")
        .where("own.tenantId", "=", tenantId)
        .where("own.state", "=", "unwritten");
      const jobs = reports.map(({ backendTxId: id, envelope }) => ({
        tenantId,
        id,
        payload: null,
        bytes: envelope?.length,
        requestId,
      }));
      await db.write(keep, fill, dispatch.add(jobs));
      return null;
    },

    sendAnswers: (answers, { requestId }) =>
      retryingRaces(async () => {
        const ids = tables
          .selectFrom("transmissions")
          .select("backendTxId")
          .where("backendTxId", "=", anyOf(answers.map(({ id }) => id)));
        const known = new Set((await db.query(ids)).map(({ backendTxId }) => backendTxId));
        const effects = answers
          .filter(({ id }) => !known.has(id))
          .map(({ id, envelope, fallback, mayHaveLeft }) => {
            const after = advance(notStarted, { kind: "transmit", leg: "ANSWER" }, () => id);
            const about = { tenantId: "", integrationId: id, document: null, network: accessPoint.network };
            const opening = effectsOf({ ...about, before: notStarted, after, actor: "falaj", requestId });
            const written = { envelope, fallback, state: mayHaveLeft ? "sending" : "queued" } as const;
            return { ...opening, transmissions: opening.transmissions.map((each) => ({ ...each, ...written })) };
          });
        await db.write(writesOf(ledger, effects));
        return null;
      }),

    listTaxReports: async ({ tenantId, integrationId }) => {
      const rows = await db.query(
        tables
          .selectFrom("transmissions as own")
          .leftJoin(reportsOf(tenantId, [integrationId]), (join) => join.onRef("reports.ordinal", "=", "own.ordinal"))
          .leftJoin(artifactsOf(tenantId, [integrationId]), (join) => join.on("reports.packed", "is not", null))
          .select(["backendTxId", "leg", "createdAt", "sentAt", "failure", "isReportLost"])
          .select(["artifacts.packed", "plainBytes as bytes", "reports.packed as packedReport"])
          .select(({ fn }) => fn.coalesce("reports.bytes", "envelope").as("envelope"))
          .where((eb) => eb.and({ "own.tenantId": tenantId, "own.integrationId": integrationId }))
          .where("leg", "in", reportLegs)
          .$narrowType<{ leg: "C5_C2" | "C5_C3" }>()
          .where("state", "<>", "unwritten")
          .orderBy("own.ordinal"),
      );
      return rows.map((row) => taxReportOf({ ...row, envelope: row.isReportLost ? null : envelopeIn(row) }));
    },

    listAnswerFates: async (ids) => {
      const standings = await readStandings(
        db,
        ids.map((integrationId) => ({ tenantId: "", integrationId })),
      );
      return standings.map(({ integrationId: id, legs: [leg], transmissions }) => {
        const state = transmissions.at(-1)?.state;
        if (leg?.state === "TRANSMISSION_FAILED") return { id, fate: state === "refused" ? "refused" : "failed" };
        return { id, fate: state === "sent" || leg?.state === "DELIVERED" ? "sent" : "pending" };
      });
    },
  };
}
