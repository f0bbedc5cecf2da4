import type { ImportedPartner, PartnerRow } from "@falaj/contracts/files";
import type { Partner } from "@falaj/contracts/master-data";
import { tinOf } from "@falaj/invoice";
import { atPartnerCell } from "../partners/read-partners.ts";
import { checkPartner } from "./check.ts";

interface MergedPartners {
  readonly items: ImportedPartner[];
  /** By id: the partners to add or replace. */
  readonly changed: Map<string, Partner>;
}

/** Lays a file's rows over the saved partners, so that importing the same list twice adds nobody. */
export function mergePartners(
  saved: readonly (Partner & { id: string })[],
  rows: readonly PartnerRow[],
  newId: () => string,
): MergedPartners {
  const partners = new Map<string, Partner>();
  const idByKey = new Map<string, string>();
  const remember = (id: string, partner: Partner): void => {
    partners.set(id, partner);
    for (const key of keysOf(partner)) idByKey.set(key, id);
  };
  for (const { id, ...partner } of saved) remember(id, partner);

  const changed = new Map<string, Partner>();
  const items = rows.map(({ row, partner: given, violations }): ImportedPartner => {
    const item = { row, name: given.name ?? null };
    if (violations.length > 0) return { ...item, kind: "invalid", violations };
    const known = keysOf(given)
      .map((key) => idByKey.get(key) ?? "")
      .find((id) => isSame(partners.get(id), given));
    const checked = checkPartner(overlaid(partners.get(known ?? ""), given));
    if (checked.kind === "invalid") {
      return { ...item, kind: "invalid", violations: checked.violations.map((each) => atPartnerCell(row, each)) };
    }
    const id = known ?? newId();
    remember(id, checked.value);
    changed.set(id, checked.value);
    return { ...item, kind: known ? "updated" : "created", id, violations: [] };
  });
  return { items, changed };
}

/** The surest first. */
function keysOf({ code, name, trn }: Partial<Partner>): string[] {
  return [...(code ? [`code ${code}`] : []), `trn ${trn} ${name}`, `name ${name}`];
}

/** Namesakes with different codes or TRNs are different partners. */
function isSame(saved: Partner | undefined, given: Partial<Partner>): boolean {
  if (!saved) return false;
  if (saved.code && given.code) return saved.code === given.code;
  return !saved.trn || !given.trn || saved.trn === given.trn;
}

function overlaid(saved: Partner | undefined, given: Partial<Partner>): Partial<Partner> {
  // A TIN that came from the old TRN goes with it.
  const tin = given.trn && saved?.tin === (saved?.trn && tinOf(saved.trn)) ? undefined : saved?.tin;
  return { ...saved, tin, ...given, address: { ...saved?.address, ...given.address } };
}
