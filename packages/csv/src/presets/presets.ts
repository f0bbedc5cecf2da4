import type { Spreadsheet } from "@falaj/contracts/files";
import type { CsvMapping, CsvPreset } from "@falaj/contracts/master-data";
import { quoted, wordKey } from "@falaj/invoice";
import type { FullMapping } from "../layout/layout.ts";
import { headersTested } from "../layout/rules.ts";
import { FileRefusal } from "../table/limits.ts";
import type { Book } from "../table/table.ts";
import { erpNext } from "./erpnext.ts";
import { odoo } from "./odoo.ts";
import type { Preset } from "./preset.ts";
import { suntechDiamond, suntechMetal } from "./suntech.ts";
import { tally } from "./tally.ts";
import { xero } from "./xero.ts";
import { zohoBooks } from "./zoho-books.ts";

const PRESETS = [zohoBooks, tally, odoo, suntechDiamond, suntechMetal, erpNext, xero];
const ENOUGH_TO_RECOGNISE = 5;

export function listPresets(): CsvPreset[] {
  return PRESETS.map(({ signs: _, ...preset }) => preset);
}

export function presetNamed(id: string | undefined): Preset | undefined {
  return PRESETS.find((preset) => preset.id === id?.toLowerCase());
}

export function unknownPreset(id: string): string {
  return `There is no preset ${quoted(id)}. The presets are: ${PRESETS.map((preset) => preset.id).join(", ")}.`;
}

function headersOf({ mapping }: Preset): Set<string> {
  return new Set([...Object.keys({ ...mapping.columns, ...mapping.skip }), ...headersTested(mapping)].map(wordKey));
}

/** The preset that knows the most headers of any of the file's tables. */
export function presetFitting({ tables, others }: Book): Preset | undefined {
  const fits = [...tables, ...others].flatMap(({ headers }) => {
    const keys = new Set(headers.map(wordKey));
    return PRESETS.filter(({ signs }) => signs.some((sign) => keys.has(wordKey(sign)))).map((preset) => ({
      preset,
      known: [...headersOf(preset)].filter((key) => keys.has(key)).length,
    }));
  });
  return fits.filter(({ known }) => known >= ENOUGH_TO_RECOGNISE).sort((a, b) => b.known - a.known)[0]?.preset;
}

/** The file, with the preset that it or its mapping names worked into the mapping. */
export function resolvePreset(file: Spreadsheet): { file: Spreadsheet & { mapping?: FullMapping }; preset?: Preset } {
  const id = file.preset ?? file.mapping?.preset;
  if (id === undefined) return { file };
  const preset = presetNamed(id);
  if (!preset) throw new FileRefusal("FILE_PARSE", unknownPreset(id));
  return { file: { ...file, mapping: withPreset(file.mapping ?? { columns: {} }, preset) }, preset };
}

/** The company's word on a header, or on where a column comes from, replaces the preset's. The rest adds up. */
export function withPreset(own: CsvMapping, preset: Preset | undefined): FullMapping {
  if (!preset) return own;
  const { mapping } = preset;
  const ownTargets = new Map(Object.entries(own.columns).map(([header, to]) => [wordKey(header), wordKey(to)]));
  const taken = [...ownTargets.values()];
  const stands = (header: string): boolean => {
    const target = wordKey(mapping.columns[header] ?? "");
    return ownTargets.has(wordKey(header)) ? ownTargets.get(wordKey(header)) === target : !taken.includes(target);
  };
  const kept = <Value>(byHeader: Record<string, Value> = {}): [string, Value][] =>
    Object.entries(byHeader).filter(([header]) => stands(header));
  const columns = {
    ...Object.fromEntries(kept(mapping.columns).filter(([header]) => !ownTargets.has(wordKey(header)))),
    ...own.columns,
  };
  // Words may be filed under a header, or under the column that it feeds.
  const headerFor = (name: string): string =>
    Object.keys(columns).find((header) => wordKey(header) === wordKey(name)) ??
    Object.keys(columns).find((header) => columns[header] === name) ??
    name;
  const values = new Map(kept(mapping.values));
  for (const [name, words] of Object.entries(own.values ?? {}))
    values.set(headerFor(name), { ...values.get(headerFor(name)), ...words });
  const skip = new Map(Object.entries(mapping.skip ?? {}));
  for (const [header, words] of Object.entries(own.skip ?? {}))
    skip.set(header, [...(skip.get(header) ?? []), ...words]);
  const ownHeaders = Object.keys({ ...own.columns, ...own.skip }).map(wordKey);
  return {
    ...mapping,
    ...own,
    columns,
    values: Object.fromEntries(values),
    skip: Object.fromEntries(skip),
    rules: [...(mapping.rules ?? []), ...(own.rules ?? [])],
    optional: new Set([...headersOf(preset)].filter((key) => !ownHeaders.includes(key))),
  };
}
