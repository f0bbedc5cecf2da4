import { posix } from "node:path";
import { wordKey } from "@falaj/invoice";
import { openArchive, type VisitPart } from "./archive.ts";
import { bestOf, type Candidate, type Expected, splitAtHeader, TITLE_ROWS } from "./header.ts";
import { Budget, FileRefusal } from "./limits.ts";
import { readNumberFormats } from "./number-formats.ts";
import { isTrue, readSharedStrings, readSheet, type Workbook } from "./read-sheet.ts";
import type { Book, Table } from "./table.ts";

interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

const MAX_RELATIONS = 10_000;

export interface Wanted {
  /** Default: the first with a header. */
  readonly sheets: readonly string[] | undefined;
  /** Whether the other sheets' rows are needed too. */
  readonly withOthers: boolean;
}

const ALL_SHEETS = "*";

/**
 * The xlsx libraries build a sheet's whole grid before any limit can apply, and refuse a workbook for one `#REF!`.
 * So this reads the cells from a zip reader and an XML parser.
 */
export async function readWorkbook(bytes: Uint8Array, expected: Expected, wanted: Wanted): Promise<Book | undefined> {
  try {
    const { workbook, sheets } = await openWorkbook(await openArchive(bytes));
    return await readSheets(workbook, sheets, expected, wanted);
  } catch (error) {
    if (error instanceof FileRefusal || !(error instanceof Error)) throw error;
    const cause = error.message.slice(0, 200).replace(/\.$/, "");
    throw new FileRefusal("FILE_PARSE", `The file is not a readable .xlsx workbook (${cause}). Save it again.`);
  }
}

async function readSheets(
  workbook: Workbook,
  sheets: Sheet[],
  expected: Expected,
  wanted: Wanted,
): Promise<Book | undefined> {
  const takesAll = wanted.sheets?.includes(ALL_SHEETS);
  const named =
    wanted.sheets?.length && !takesAll ? new Set(wanted.sheets.map((name) => pick(sheets, name))) : undefined;
  const candidates: Candidate[] = [];
  const others: Table[] = [];
  const glance = { ...workbook, budget: new Budget() };
  for (const sheet of sheets) {
    const isFound = !takesAll && candidates.some(({ known }) => known >= expected.enough);
    const isCandidate = named ? named.has(sheet) : !sheet.hidden && !isFound;
    // What is wrong with a sheet that nobody asked for must not hold up the others.
    const rows = await (isCandidate || wanted.withOthers
      ? readSheet(workbook, sheet.path)
      : readSheet(glance, sheet.path, TITLE_ROWS).catch(() => undefined));
    const found = rows && splitAtHeader(rows, expected);
    const table = { headerRow: 1, headers: [], rows: [], ...found?.table, sheet: sheet.name };
    if (found && isCandidate) candidates.push({ ...found, table });
    else if (!rows || holdsTable(table)) others.push(table);
  }
  const best = bestOf(candidates);
  if (!best) return undefined;
  const isAlike = ({ table, known }: Candidate): boolean =>
    known >= expected.enough &&
    best.table.headers.every(
      (header) => !expected.needs(header) || table.headers.map(wordKey).includes(wordKey(header)),
    );
  const chosen = candidates.filter((each) => each === best || named || (takesAll && isAlike(each)));
  const passedOver = candidates.filter((each) => !chosen.includes(each)).map(({ table }) => table);
  return {
    tables: chosen.map(({ table }) => table) as [Table, ...Table[]],
    others: [...passedOver.filter(holdsTable), ...others],
    sheets: sheets.map(({ name }) => name),
  };
}

/** A cover page or a list of choices holds none. */
function holdsTable({ headers, rows }: Table): boolean {
  return headers.filter(Boolean).length > 1 && rows.some(({ cells }) => cells.filter(Boolean).length > 1);
}

/** By its name, or else by its place from 1. */
function pick(sheets: readonly Sheet[], name: string): Sheet {
  const wanted = name.trim().toLowerCase();
  const sheet = sheets.find((each) => each.name.trim().toLowerCase() === wanted) ?? sheets[Number(name) - 1];
  if (sheet) return sheet;
  const names = sheets.map((each) => each.name);
  const message = `The workbook has no sheet "${name}". Its sheets are: ${names.join(", ")}.`;
  throw new FileRefusal("FILE_PARSE", message, { sheets: names });
}

async function openWorkbook(visitPart: VisitPart): Promise<{ workbook: Workbook; sheets: Sheet[] }> {
  const path = (await readRelations(visitPart, "")).get("officeDocument") ?? "xl/workbook.xml";
  const relations = await readRelations(visitPart, path);
  const sheets: Sheet[] = [];
  let date1904 = false;
  let isUncalculated = false;
  await visitPart(path, {
    open(element, { name = "", state = "visible", ...attributes }) {
      if (element === "workbookPr") date1904 ||= isTrue(attributes.date1904);
      if (element === "calcPr") isUncalculated = isTrue(attributes.fullCalcOnLoad);
      if (element !== "sheet" || sheets.length >= relations.size) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      sheets.push({ name: name.slice(0, 100), path: relations.get(`#${id}`) ?? "", hidden: state !== "visible" });
    },
  });
  if (sheets.length === 0) throw new Error("it holds no sheet");
  const budget = new Budget();
  const strings = await readSharedStrings(visitPart, relations.get("sharedStrings") ?? "xl/sharedStrings.xml", budget);
  const formatOf = await readNumberFormats(visitPart, relations.get("styles") ?? "xl/styles.xml", date1904);
  return { workbook: { visitPart, budget, strings, formatOf, isUncalculated }, sheets };
}

/** The paths that a part points to, by `#id` and by kind. */
async function readRelations(visitPart: VisitPart, part: string): Promise<Map<string, string>> {
  const folder = posix.dirname(part);
  const relations = new Map<string, string>();
  await visitPart(posix.join(folder, "_rels", `${posix.basename(part)}.rels`), {
    open(_, { Id, Type = "", Target }) {
      if (Target === undefined || relations.size >= MAX_RELATIONS) return;
      const path = posix.resolve("/", folder, Target).slice(1);
      relations.set(`#${Id}`, path).set(posix.basename(Type), path);
    },
  });
  return relations;
}
