import type { ImportedEntry, ReadPartners, ReadProducts } from "@falaj/contracts/files";
import type { Partner, Product } from "@falaj/contracts/master-data";
import { tinOf, type Violation } from "@falaj/invoice";
import type { Columns } from "../layout/column.ts";
import { columnFinder, looseWord } from "../layout/layout.ts";
import { atCell } from "../layout/read-rows.ts";
import { PARTNER_COLUMNS, PRODUCT_COLUMNS } from "../lists/columns.ts";
import { type CheckedEntry, checkPartner, checkProduct } from "./check.ts";

export interface Merged<Entry> {
  readonly items: ImportedEntry[];
  /** By id: the entries to add or replace. */
  readonly changed: Map<string, Entry>;
}

type Named = Partial<Pick<Partner, "name" | "code" | "trn">>;

interface Kind<Entry> {
  readonly columns: Columns<string>;
  /** The saved entry with the row's cells laid over it. */
  check(saved: Entry | undefined, given: Partial<Entry>): CheckedEntry<Entry>;
}

export function mergePartners(
  saved: readonly (Partner & { id: string })[],
  { rows }: ReadPartners,
  newId: () => string,
): Merged<Partner> {
  const check: Kind<Partner>["check"] = (earlier, given) => {
    // A TIN that came from the old TRN goes with it.
    const tin = given.trn && earlier?.tin === (earlier?.trn && tinOf(earlier.trn)) ? undefined : earlier?.tin;
    return checkPartner({ ...earlier, tin, ...given, address: { ...earlier?.address, ...given.address } });
  };
  return merge(
    saved,
    rows.map((each) => ({ ...each, given: each.partner })),
    { columns: PARTNER_COLUMNS, check },
    newId,
  );
}

export function mergeProducts(
  saved: readonly (Product & { id: string })[],
  { rows }: ReadProducts,
  newId: () => string,
): Merged<Product> {
  const check: Kind<Product>["check"] = (earlier, given) => checkProduct({ ...earlier, ...given });
  return merge(
    saved,
    rows.map((each) => ({ ...each, given: each.product })),
    { columns: PRODUCT_COLUMNS, check },
    newId,
  );
}

/** Lays a file's rows over what is saved, so that importing the same list twice adds nothing. */
function merge<Entry extends Named>(
  saved: readonly (Entry & { id: string })[],
  rows: readonly { row: number; given: Partial<Entry>; violations: Violation[] }[],
  { columns, check }: Kind<Entry>,
  newId: () => string,
): Merged<Entry> {
  const entries = new Map<string, Entry>();
  const idByKey = new Map<string, string>();
  const remember = (id: string, entry: Entry): void => {
    entries.set(id, entry);
    for (const key of keysOf(entry)) idByKey.set(key, id);
  };
  for (const { id, ...entry } of saved) remember(id, entry as Named as Entry);

  const findColumn = columnFinder(columns);
  const changed = new Map<string, Entry>();
  const items = rows.map(({ row, given, violations }): ImportedEntry => {
    const item = { row, name: given.name ?? null };
    if (violations.length > 0) return { ...item, kind: "invalid", violations };
    const known = keysOf(given)
      .map((key) => idByKey.get(key) ?? "")
      .find((id) => isSame(entries.get(id), given));
    const checked = check(entries.get(known ?? ""), given);
    if (checked.kind === "invalid") {
      const atItsCell = ({ path, message }: Violation): Violation =>
        atCell(row, findColumn(path.replace(/^address\.|\[\d+\]$/, "")) ?? "name", message);
      return { ...item, kind: "invalid", violations: checked.violations.map(atItsCell) };
    }
    const id = known ?? newId();
    remember(id, checked.value);
    changed.set(id, checked.value);
    return { ...item, kind: known ? "updated" : "created", id, violations: [] };
  });
  return { items, changed };
}

/** The surest first. */
function keysOf({ code, name = "", trn }: Named): string[] {
  const names = [name, looseWord(name)];
  return [
    ...(code ? [`code ${code}`] : []),
    ...names.flatMap((each, at) => [`trn ${at} ${trn} ${each}`, `name ${at} ${each}`]),
  ];
}

/** Namesakes with different codes or TRNs are different entries. */
function isSame(saved: Named | undefined, given: Named): boolean {
  if (!saved) return false;
  if (saved.code && given.code) return saved.code === given.code;
  return !saved.trn || !given.trn || saved.trn === given.trn;
}
