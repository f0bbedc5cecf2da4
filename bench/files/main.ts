import { parseArgs } from "node:util";
import { template } from "@falaj/csv";
import { Falaj, startLocalProcess } from "@falaj/tests/harness";
import { race, type Timer, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const [few, many] = quick ? [20, 200] : [500, 5000];

/** The template's invoice of two lines, under so many numbers. */
function fileOf(count: number): string {
  const [header, ...rows] = Buffer.from(template("csv")).toString().trim().split("\r\n");
  const invoices = Array.from({ length: count }, (_, at) => rows.join("\n").replaceAll("EXAMPLE-1", `BENCH-${at}`));
  return [header, ...invoices].join("\n");
}

async function measure(falaj: Falaj): Promise<void> {
  const { url, headers } = falaj.tenant("demo").erp;
  const sent = { ...(await headers()), "content-type": "text/csv" };
  const upload = (path: string, count: number, expected: string): (() => Promise<void>) => {
    const body = fileOf(count);
    return async () => {
      const answer = await fetch(url + path, { method: "POST", headers: sent, body });
      const { summary } = (await answer.json()) as { summary?: Record<string, number> };
      if (summary?.[expected] !== count)
        throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(summary)}`);
    };
  };
  const validating = (count: number): Timer => timerOf(upload("/validate/file", count, "valid"));

  await upload("/validate/file", many, "valid")();
  const times = await race({ few: validating(few), many: validating(many) }, { rounds: quick ? 1 : 3, budgetMs: 1000 });
  const start = performance.now();
  await upload("/ingest/file", many, "created")();
  const rows = [
    [`Validate ${figure(few)}`, figure(times.few)],
    [`Validate ${figure(many)}`, figure(times.many)],
    [`Admit ${figure(many)} (one run)`, figure(performance.now() - start)],
  ];
  console.log(table("CSV files of two-line invoices, in local mode", ["Invoices", "Median ms"], rows));
  const ratio = times.many / times.few;
  const scaling = target(`Validating ${figure(many)} invoices, against ${figure(few)}`, ratio, "at most", 12);
  console.log(table("File targets", ["Measure", "Target", "Measured", "Result"], [scaling]));
}

const running = process.env.FALAJ_TEST_CREDENTIALS;
if (running) {
  await measure(await Falaj.at(running));
} else {
  const local = await startLocalProcess();
  await measure(local.falaj).finally(local.stop);
}
