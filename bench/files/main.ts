import { parseArgs } from "node:util";
import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { template } from "@falaj/csv";
import { formatted, type TestCell, workbookOf } from "@falaj/csv/testing/workbooks";
import { Falaj, startLocalProcess, until } from "@falaj/tests/harness";
import { race, type Timer, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const [few, many] = quick ? [20, 200] : [500, 5000];
const ANY_TIME = "from=2000-01-01&to=2100-01-01";

/** The template's invoice of two lines, under so many numbers. */
function fileOf(count: number): string {
  const [header, ...rows] = Buffer.from(template("csv")).toString().trim().split("\r\n");
  const invoices = Array.from({ length: count }, (_, at) => rows.join("\n").replaceAll("EXAMPLE-1", `BENCH-${at}`));
  return [header, ...invoices].join("\n");
}

/** The same file as a spreadsheet would hold it: typed dates, and prices in an accounting format. */
function asWorkbook(csv: string): Uint8Array {
  const cellOf = (text: string): TestCell => {
    if (/^\d{4}-/.test(text)) return formatted((Date.parse(text) - Date.UTC(1899, 11, 30)) / 86_400_000, "dd/mm/yyyy");
    return /^[\d.]{1,9}$/.test(text) ? formatted(Number(text), '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_)') : text;
  };
  const rows = csv.split("\n").map((line) => line.replace(/,+$/, "").split(",").map(cellOf));
  return workbookOf({ Invoices: rows });
}

async function measure(falaj: Falaj): Promise<void> {
  const { erp } = falaj.tenant("demo");
  const { url, headers } = erp;
  const signedIn = await headers();
  const upload = (
    path: string,
    count: number,
    expected: string,
    format: "csv" | "xlsx" = "csv",
  ): (() => Promise<void>) => {
    const body = format === "csv" ? fileOf(count) : asWorkbook(fileOf(count));
    const sent = { ...signedIn, "content-type": SPREADSHEET_TYPES[format] };
    return async () => {
      const answer = await fetch(url + path, { method: "POST", headers: sent, body });
      const { summary } = (await answer.json()) as { summary?: Record<string, number> };
      if (summary?.[expected] !== count)
        throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(summary)}`);
    };
  };
  const validating = (count: number): Timer => timerOf(upload("/validate/file", count, "valid"));

  await upload("/validate/file", many, "valid")();
  const workbook = timerOf(upload("/validate/file", many, "valid", "xlsx"));
  const times = await race(
    { few: validating(few), many: validating(many), workbook },
    { rounds: quick ? 1 : 3, budgetMs: 1000 },
  );
  const start = performance.now();
  await upload("/ingest/file", many, "created")();
  const admitting = performance.now() - start;

  const register = fileOf(many);
  const reconciling = timerOf(async () => {
    const sent = { ...signedIn, "content-type": SPREADSHEET_TYPES.csv };
    const answer = await fetch(`${url}/reports/reconcile?${ANY_TIME}`, {
      method: "POST",
      headers: sent,
      body: register,
    });
    const { matched } = (await answer.json()) as { matched?: number };
    if (matched !== many) throw new Error(`Reconciling answered ${answer.status}, with ${matched} matched.`);
  });
  // Sending and indexing would compete with what is timed.
  await until(
    () => erp.get("/documents?state=compliant&q=BENCH-&limit=1"),
    ({ body }) => body.total >= many,
    600_000,
  );
  const reconciled = await race({ file: reconciling }, { rounds: quick ? 1 : 3, budgetMs: 1000 });
  const rows = [
    [`Validate ${figure(few)}`, figure(times.few)],
    [`Validate ${figure(many)}`, figure(times.many)],
    [`Validate ${figure(many)} in a workbook`, figure(times.workbook)],
    [`Admit ${figure(many)} (one run)`, figure(admitting)],
    [`Reconcile ${figure(many)}`, figure(reconciled.file)],
  ];
  console.log(table("Files of two-line invoices, in local mode", ["Invoices", "Median ms"], rows));
  const ratio = times.many / times.few;
  const scaling = target(`Validating ${figure(many)} invoices, against ${figure(few)}`, ratio, "at most", 12);
  const asBook = target("Validating a workbook, against its CSV", times.workbook / times.many, "at most", 2);
  const compared = target(
    `Reconciling ${figure(many)} invoices, against validating them`,
    reconciled.file / times.many,
    "at most",
    1,
  );
  console.log(table("File targets", ["Measure", "Target", "Measured", "Result"], [scaling, asBook, compared]));
}

const running = process.env.FALAJ_TEST_CREDENTIALS;
if (running) {
  await measure(await Falaj.at(running));
} else {
  const local = await startLocalProcess();
  await measure(local.falaj).finally(local.stop);
}
