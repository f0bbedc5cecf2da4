import { importPartners, spreadsheetContract } from "@falaj/contracts/files";
import { mergePartners } from "@falaj/csv/master-data";
import { actionEvent, chunks, newId } from "@falaj/platform";
import { countKinds } from "../files/results.ts";
import { spreadsheetOf } from "../files/upload.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { isUniqueViolation } from "../store.ts";
import { loadPartners } from "./named.ts";
import { rowOf } from "./store.ts";

const ROWS_PER_STATEMENT = 1000;

export function partnerImportRoutes({ prisma, changeInTurn, calls }: Gateway): Served[] {
  const validator = calls.to(spreadsheetContract);
  return [
    serve(importPartners, async (upload) => {
      const { caller } = upload;
      const { tenantId } = caller;
      const file = await spreadsheetOf({ prisma, calls }, upload, "text/csv");
      const read = "kind" in file ? file : await validator.readPartners(file, caller);
      if (read.kind === "file-refused") return { status: 422, body: { violations: read.violations } };

      const named = {
        partnerNames: read.rows.flatMap(({ partner }) => partner.name ?? []),
        partnerCodes: read.rows.flatMap(({ partner }) => partner.code ?? []),
      };
      return changeInTurn(tenantId, async (tx, publish, db) => {
        const { items, changed } = mergePartners(await loadPartners(db, tenantId, named), read.rows, newId);
        const rows = [...changed].map(([id, partner]) => rowOf(tenantId, id, partner));
        for (const data of chunks(rows, ROWS_PER_STATEMENT)) {
          await tx.partner.deleteMany({ where: { tenantId, id: { in: data.map(({ id }) => id) } } });
          await tx.partner.createMany({ data });
        }
        const summary = countKinds(items, ["created", "updated", "invalid"]);
        await publish(actionEvent(caller, "partner.imported", "partners", summary));
        return { status: 200, body: { summary, items, warnings: read.warnings } } as const;
      }).catch((error: unknown) => {
        throw isUniqueViolation(error)
          ? new HttpError(409, "The partners changed meanwhile. Send the file again.")
          : error;
      });
    }),
  ];
}
