import type { Api } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { taxReportOf } from "@falaj/peppol";
import { anyOf, dbNow, storable } from "@falaj/platform";
import { tables } from "#tables";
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
      const rows = reports.map(({ mayHaveLeft, failure, ...report }) => {
        const state = report.sentAt ? "sent" : mayHaveLeft ? "sending" : "queued";
        return { ...report, state, failure: failure && storable(failure) } as const;
      });
      const fill = tables
        .updateTable("transmissions as own")
        .from(tables.rowsOf("transmissions", "report", rows, ["backendTxId", "state", "envelope", "failure", "sentAt"]))
        .set(({ ref }) => ({
          state: ref("report.state"),
          stateSince: dbNow,
          envelope: ref("report.envelope"),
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
      await db.write(fill, dispatch.add(jobs));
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

    listTaxReports: async (key) => {
      const rows = await db.query(
        tables
          .selectFrom("transmissions")
          .select(["backendTxId", "leg", "createdAt", "sentAt", "failure", "envelope"])
          .where((eb) => eb.and({ tenantId: key.tenantId, integrationId: key.integrationId }))
          .where("leg", "in", ["C5_C2", "C5_C3"])
          .$narrowType<{ leg: "C5_C2" | "C5_C3" }>()
          .where("state", "<>", "unwritten")
          .orderBy("ordinal"),
      );
      return rows.map(taxReportOf);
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
