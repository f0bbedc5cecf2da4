import { writeFileSync } from "node:fs";
import { deriveContentModel } from "./derive.ts";

const TABLE = new URL("../../../rulepacks/pint-ae/src/schema/ubl-2.1.json", import.meta.url);

const [ublFolder] = process.argv.slice(2);
if (ublFolder) {
  writeFileSync(TABLE, `${JSON.stringify(deriveContentModel(ublFolder), null, 2)}\n`);
} else {
  console.error("Usage: tsx tools/src/content-model/main.ts <the xsd folder of UBL 2.1>");
  process.exitCode = 2;
}
