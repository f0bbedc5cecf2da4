// The whole run of `falaj validate` on one invoice, against a Node that does nothing. Build first.
import { execFileSync } from "node:child_process";
import { productPath } from "@falaj/platform";
import { race, type Timer, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";

const falaj = productPath("dist", "falaj.js");
const example = (name: string): string => productPath("examples", name);
const node = (args: string[], input?: Buffer): Timer => timerOf(() => execFileSync(process.execPath, args, { input }));

const ubl = execFileSync(process.execPath, [falaj, "convert", example("invoice.json")]);
const { bare, ...commands } = await race(
  {
    bare: node(["--eval", ""]),
    UBL: node([falaj, "validate"], ubl),
    JSON: node([falaj, "validate", example("invoice.json")]),
    CSV: node([falaj, "validate", example("invoices.csv"), "--profile", example("profile.json")]),
  },
  { rounds: process.argv.includes("--quick") ? 1 : 7, budgetMs: 300 },
);

const rows = Object.entries(commands).map(([format, ms]) =>
  target(`${format}, ${figure(ms)} ms`, ms / bare, "at most", 5),
);
console.log(
  table(`falaj validate, in times a bare node (${figure(bare)} ms)`, ["File", "Target", "Measured", ""], rows),
);
