import { posix } from "node:path";
import { openArchive, type VisitPart } from "./archive.ts";
import { bestOf, type Candidate, type Expected, splitAtHeader } from "./header.ts";
import { Budget, FileRefusal } from "./limits.ts";
import { readNumberFormats } from "./number-formats.ts";
import { readSharedStrings, readSheet, type Workbook } from "./read-sheet.ts";
import type { Table } from "./table.ts";

interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

const MAX_RELATIONS = 10_000;

/**
 * The named sheet, or else the first with a header. The xlsx libraries build a sheet's whole grid before any limit
 * can apply, and refuse a workbook for one `#REF!`. So this reads the cells from a zip reader and an XML parser.
 */
export async function readWorkbook(bytes: Uint8Array, expected: Expected, name?: string): Promise<Table | undefined> {
  try {
    const { workbook, sheets } = await openWorkbook(await openArchive(bytes));
    let best: Candidate | undefined;
    for (const sheet of name === undefined ? sheets.filter(({ hidden }) => !hidden) : [pick(sheets, name)]) {
      best = bestOf([best, splitAtHeader(await readSheet(workbook, sheet.path), expected)]);
      if (best && best.known >= expected.enough) break;
    }
    return best?.table;
  } catch (error) {
    if (error instanceof FileRefusal || !(error instanceof Error)) throw error;
    const cause = error.message.slice(0, 200).replace(/\.$/, "");
    throw new FileRefusal("FILE_PARSE", `The file is not a readable .xlsx workbook (${cause}). Save it again.`);
  }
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
  await visitPart(path, {
    open(element, { name = "", state = "visible", ...attributes }) {
      if (element === "workbookPr") date1904 ||= ["1", "true"].includes(attributes.date1904 ?? "");
      if (element !== "sheet" || sheets.length >= relations.size) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      sheets.push({ name: name.slice(0, 100), path: relations.get(`#${id}`) ?? "", hidden: state !== "visible" });
    },
  });
  if (sheets.length === 0) throw new Error("it holds no sheet");
  const budget = new Budget();
  const strings = await readSharedStrings(visitPart, relations.get("sharedStrings") ?? "xl/sharedStrings.xml", budget);
  const formats = await readNumberFormats(visitPart, relations.get("styles") ?? "xl/styles.xml");
  return { workbook: { visitPart, budget, strings, formats, date1904 }, sheets };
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
