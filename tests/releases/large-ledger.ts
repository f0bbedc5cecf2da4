import { query } from "../real/servers/postgres.ts";

/** Makes `copies` more of each document in a ledger of release 0.2.0, with all of its rows, under other ids. */
export async function multiplyLedger(url: string, copies: number): Promise<void> {
  const ids = {
    documents: ["integration_id", "uuid"],
    artifacts: ["integration_id"],
    legs: ["integration_id"],
    transmissions: ["integration_id", "backend_tx_id"],
    receipts: ["backend_tx_id"],
  };
  for (const [table, columns] of Object.entries(ids)) {
    const changed = columns.map((column) => `'${column}', ${column} || '/' || copy`).join(", ");
    await query(
      url,
      `INSERT INTO ledger.${table} SELECT copied.* FROM ledger.${table} own, generate_series(1, ${copies}) copy,
       json_populate_record(own, json_build_object(${changed})) copied`,
    );
  }
  await query(url, "VACUUM ANALYZE");
}

/** Of the legal records whose ids match, in the columns that release 0.2.0 had. */
export async function digestOf(
  url: string,
  pattern: string,
): Promise<{ documents: number; digest: string } | undefined> {
  const [row] = await query<{ documents: number; digest: string }>(
    url,
    `SELECT count(*)::int AS documents,
       md5(string_agg(md5(concat(tenant_id, integration_id, header, invoice, sha256, md5(bytes))), ''
         ORDER BY tenant_id, integration_id)) AS digest
     FROM ledger.documents JOIN ledger.artifacts AS by_place (tenant_id, integration_id, invoice, bytes)
     USING (tenant_id, integration_id) WHERE integration_id LIKE '${pattern}'`,
  );
  return row;
}
