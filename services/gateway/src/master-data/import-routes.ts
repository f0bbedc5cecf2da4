import { importPartners, importProducts, type PartnerImport, spreadsheetContract } from "@falaj/contracts/files";
import { type Merged, mergePartners, mergeProducts } from "@falaj/csv/master-data";
import type { Violation } from "@falaj/invoice";
import { type Acting, actionEvent, chunks, newId, type Queryable } from "@falaj/platform";
import type { Static } from "@sinclair/typebox";
import { countKinds } from "../files/results.ts";
import { spreadsheetOf } from "../files/upload.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { isUniqueViolation } from "../store.ts";
import { loadAllProducts, loadPartners } from "./named.ts";
import { type Entry, productTable, rowOf } from "./store.ts";

const ROWS_PER_STATEMENT = 1000;

export function importRoutes(gateway: Gateway): Served[] {
  const validator = gateway.calls.to(spreadsheetContract);
  const save = (
    caller: Acting,
    noun: "partner" | "product",
    warnings: Violation[],
    merge: (db: Queryable) => Promise<Merged<Entry>>,
  ): Promise<{ status: 200; body: Static<typeof PartnerImport> }> => {
    const { tenantId } = caller;
    return gateway
      .changeInTurn(tenantId, async (tx, publish, db) => {
        const { items, changed } = await merge(db);
        const table = noun === "partner" ? tx.partner : productTable(tx);
        const rows = [...changed].map(([id, entry]) => rowOf(tenantId, id, entry));
        for (const data of chunks(rows, ROWS_PER_STATEMENT)) {
          await table.deleteMany({ where: { tenantId, id: { in: data.map(({ id }) => id) } } });
          await table.createMany({ data });
        }
        const summary = countKinds(items, ["created", "updated", "invalid"]);
        await publish(actionEvent(caller, `${noun}.imported`, `${noun}s`, summary));
        return { status: 200, body: { summary, items, warnings } } as const;
      })
      .catch((error: unknown) => {
        throw isUniqueViolation(error)
          ? new HttpError(409, `The ${noun}s changed meanwhile. Send the file again.`)
          : error;
      });
  };

  return [
    serve(importPartners, async (upload) => {
      const { caller } = upload;
      const file = await spreadsheetOf(gateway, upload, "text/csv");
      const read = "kind" in file ? file : await validator.readPartners(file, caller);
      if (read.kind === "file-refused") return { status: 422, body: { violations: read.violations } };
      const named = {
        partnerNames: read.rows.flatMap(({ partner }) => partner.name ?? []),
        partnerCodes: read.rows.flatMap(({ partner }) => partner.code ?? []),
      };
      return save(caller, "partner", read.warnings, async (db) =>
        mergePartners(await loadPartners(db, caller.tenantId, named), read, newId),
      );
    }),
    serve(importProducts, async (upload) => {
      const { caller } = upload;
      const file = await spreadsheetOf(gateway, upload, "text/csv");
      const read = "kind" in file ? file : await validator.readProducts(file, caller);
      if (read.kind === "file-refused") return { status: 422, body: { violations: read.violations } };
      return save(caller, "product", read.warnings, async (db) =>
        mergeProducts(await loadAllProducts(db, caller.tenantId), read, newId),
      );
    }),
  ];
}
