import {
  type CsvMapping,
  deleteCsvMapping,
  getCsvMapping,
  listCsvMappings,
  listCsvPresets,
  saveCsvMapping,
} from "@falaj/contracts/master-data";
import { listPresets } from "@falaj/csv";
import { checkMapping, checkUnderKey } from "@falaj/csv/master-data";
import { actionEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { demandMatch, versionOf } from "./collection.ts";
import { findMapping } from "./store.ts";

const noSuchMapping = (name: string): HttpError => new HttpError(404, `There is no mapping ${name}.`);

export function mappingRoutes({ prisma, change, changeInTurn }: Gateway): Served[] {
  return [
    serve(listCsvPresets, async () => ({ status: 200, body: { items: listPresets() } })),
    serve(listCsvMappings, async ({ caller: { tenantId } }) => {
      const rows = await prisma.csvMapping.findMany({ where: { tenantId }, orderBy: { name: "asc" } });
      return { status: 200, body: { items: rows.map(({ name, data }) => ({ name, ...(data as CsvMapping) })) } };
    }),
    serve(getCsvMapping, async ({ caller, params: { name } }) => {
      const mapping = await findMapping(prisma, caller.tenantId, name);
      if (!mapping) throw noSuchMapping(name);
      return { status: 200, body: { name, ...mapping }, headers: { etag: `"${versionOf(mapping)}"` } };
    }),
    serve(saveCsvMapping, async ({ caller, params: { name }, body, headers }) => {
      const checked = checkUnderKey(checkMapping, body, "name", name);
      if (checked.kind === "invalid") return { status: 422, body: { violations: checked.violations } };
      const key = { tenantId: caller.tenantId, name };
      const data = checked.value;
      await changeInTurn(caller.tenantId, async (tx, publish) => {
        const earlier = await findMapping(tx, caller.tenantId, name);
        if (earlier && headers["if-none-match"] === "*")
          throw new HttpError(412, `There already is a mapping ${name}.`);
        if (headers["if-match"]) demandMatch("mapping", earlier, headers["if-match"]);
        await tx.csvMapping.upsert({ where: { tenantId_name: key }, create: { ...key, data }, update: { data } });
        await publish(actionEvent(caller, "csv-mapping.saved", name));
      });
      return { status: 200, body: { name, ...data }, headers: { etag: `"${versionOf(data)}"` } };
    }),
    serve(deleteCsvMapping, ({ caller, params: { name } }) =>
      change(async (tx, publish) => {
        const { count } = await tx.csvMapping.deleteMany({ where: { tenantId: caller.tenantId, name } });
        if (count === 0) throw noSuchMapping(name);
        await publish(actionEvent(caller, "csv-mapping.deleted", name));
        return { status: 204, body: undefined };
      }),
    ),
  ];
}
