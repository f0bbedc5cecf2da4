import type { FileOutline } from "@falaj/contracts/files";
import type { CsvMapping } from "@falaj/contracts/master-data";
import { hasStatus, Refusal, request, requestWithTag } from "../api/request.ts";
import { t } from "../words/language.ts";

/** A saved mapping, which the console calls a layout. */
export type Layout = CsvMapping & { name: string };

export type Change = (layout: Layout) => Layout;

export function keyOf(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}%#]/gu, "");
}

/** For a file that has none yet: read as it is now, under a name that no other layout has. */
export function newLayout(
  fileName: string,
  preset: string | undefined,
  outline: FileOutline | undefined,
  saved: readonly Layout[],
): Layout {
  const stem = fileName.replace(/\.\w+$/, "").slice(0, 90);
  let name = stem;
  for (let copy = 2; saved.some((layout) => layout.name === name); copy++) name = `${stem} ${copy}`;
  const columns = preset
    ? []
    : (outline?.columns ?? []).flatMap(({ header, column }) => (column ? [[header, column]] : []));
  return { name, preset, columns: Object.fromEntries(columns) };
}

/** The saved layouts that fit a file best. Between several, only the user can choose. */
export function layoutsFor({ columns, preset }: FileOutline, saved: readonly Layout[]): Layout[] {
  const inFile = new Set(columns.map(({ header }) => keyOf(header)));
  const scoreOf = (layout: Layout): number => {
    const renamed = Object.entries(layout.columns).filter(([header, to]) => to && keyOf(header) !== keyOf(to));
    const named = new Set(Object.keys(layout.columns).map(keyOf));
    if (renamed.some(([header]) => !inFile.has(keyOf(header)))) return 0;
    if (layout.preset) return layout.preset === preset ? inFile.size + 1 : 0;
    // One in our own columns must read all that the file has of them, and no others.
    const isSame =
      [...named].every((key) => inFile.has(key)) &&
      columns.every(({ header, column }) => !column || named.has(keyOf(header)));
    return renamed.length > 0 || isSame ? [...named].filter((key) => inFile.has(key)).length : 0;
  };
  const best = Math.max(1, ...saved.map(scoreOf));
  return saved.filter((layout) => scoreOf(layout) === best);
}

export function isInOwnColumns({ columns, preset }: Layout): boolean {
  return !preset && Object.entries(columns).every(([header, to]) => !to || keyOf(header) === keyOf(to));
}

/** Those that would fit but for a column more or less. Without its layout's prefix, a file would be issued again. */
export function layoutsNear({ columns }: FileOutline, saved: readonly Layout[]): Layout[] {
  const inFile = new Set(columns.map(({ header }) => keyOf(header)));
  return saved.filter((layout) => {
    const named = Object.keys(layout.columns).map(keyOf);
    const isWeighty = layout.idPrefix || Object.keys(layout.skip ?? {}).length > 0;
    return (
      isWeighty && !layout.preset && named.filter((key) => inFile.has(key)).length >= Math.max(1, named.length - 2)
    );
  });
}

/** Changes the layout as it is saved now, so that a colleague's work stays. A new name never replaces another layout. */
export async function saveChange(layout: Layout, isSaved: boolean, change: Change): Promise<Layout> {
  const params = { name: layout.name };
  const current = isSaved ? await requestWithTag("GET /csv-mappings/{name}", { params }) : undefined;
  const { name, ...body } = change(current?.answer ?? layout);
  const isNew = !current || name !== layout.name;
  const saved = await request("PUT /csv-mappings/{name}", {
    params: { name },
    body,
    isNew,
    ifMatch: isNew ? undefined : current.etag,
  }).catch((error: unknown) => {
    if (!isNew || !hasStatus(error, 412)) throw error;
    const message = t("Another layout has this name. Choose a different one.");
    throw new Refusal(422, { violations: [{ rule: "NAME_TAKEN", path: "name", message }] });
  });
  if (current && isNew) await request("DELETE /csv-mappings/{name}", { params });
  return saved;
}
