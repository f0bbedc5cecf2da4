// What happens around a backup, for both modes: one invoice is settled before it, and two are sent only after it.
import type { Invoice } from "@falaj/invoice";
import pg from "pg";
import { expect } from "vitest";
import type { Falaj } from "./falaj.ts";
import { documentPath, until } from "./session.ts";

const [SETTLED, SENT_LATER, NEVER_SENT] = ["SETTLED", "SENT-LATER", "NEVER-SENT"];

/**
 * The sandbox is restored with the rest, but a real network would not forget. These carry its memory over,
 * less the one invoice that is to have never left.
 */
export const readNetwork = `
  SELECT json_agg(sent)::text AS rows FROM sandbox.transmissions sent WHERE subject IS DISTINCT FROM '${NEVER_SENT}'`;
export const writeNetwork = ({ rows }: { rows: string }): string => `
  INSERT INTO sandbox.transmissions
  SELECT * FROM json_populate_recordset(NULL::sandbox.transmissions, ${pg.escapeLiteral(rows)})
  ON CONFLICT DO NOTHING`;

export async function leaveWorkWaiting(falaj: Falaj): Promise<Invoice[]> {
  const { erp, anEnvelope } = falaj.tenant("demo");
  const buyer = { endpoint: { value: "1000000777" }, taxRegistrationId: "100000077700003" };
  const envelopes = [SETTLED, SENT_LATER, NEVER_SENT].map((id) => anEnvelope({ id, buyer }));
  await erp.ingest(envelopes[0]);
  await erp.settled(SETTLED);
  await falaj.operator.put("/ops/dispatch", { paused: true });
  for (const envelope of envelopes.slice(1)) await erp.ingest(envelope);
  return envelopes.map(({ invoice }) => invoice);
}

export async function sendTheRest(falaj: Falaj): Promise<void> {
  await falaj.operator.put("/ops/dispatch", { paused: false });
  await falaj.tenant("demo").erp.settled(SENT_LATER);
}

export async function expectRestored(falaj: Falaj, invoices: readonly Invoice[]): Promise<void> {
  const { erp, auditor } = falaj.tenant("demo");
  expect((await falaj.operator.get("/ops/dispatch")).body).toEqual({ paused: true });
  expect(await erp.legsOf(SENT_LATER)).toEqual({ TRANSPORT: "PENDING" });

  await falaj.operator.put("/ops/dispatch", { paused: false });
  for (const invoice of invoices) {
    expect((await erp.get(documentPath(invoice.id, "/invoice"))).body).toEqual(invoice);
    await erp.settled(invoice.id);
    expect(await erp.legsOf(invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
    const { items } = (await falaj.operator.get(`/ops/sandbox/transmissions?subject=${invoice.id}`)).body;
    expect(items, `${invoice.id} and its tax report`).toMatchObject([{ submissions: 1 }, { submissions: 1 }]);
    await until(
      () => auditor.get(`/audit?action=document.admitted&resource=${invoice.id}`),
      ({ body }) => body.items.length === 1,
    );
  }
  expect((await auditor.get("/audit/verify")).body).toMatchObject({ valid: true });
}
