// `npm run typecheck` runs these: it fails if one of the mistakes ever passes.
import { tables } from "#tables";

// @ts-expect-error A misspelt table.
tables.selectFrom("transmisions");
// @ts-expect-error A column that was dropped.
tables.selectFrom("transmissions").select("sendingSince");
// @ts-expect-error A wrong type.
tables.selectFrom("transmissions").where("ordinal", "=", "1");
// @ts-expect-error A state that there is not.
tables.updateTable("transmissions").set({ state: "posted" });
const row = { tenantId: "", prefix: "", lastNumber: "1" };
// @ts-expect-error A batch with a wrong type.
tables.insertRows("confirmedNumbers", [row], ["tenantId", "prefix", "lastNumber"]);
// @ts-expect-error A batch without a required column.
tables.insertRows("confirmedNumbers", [row], ["tenantId", "prefix"]);
