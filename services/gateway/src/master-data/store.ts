import type { CsvMapping, Profile } from "@falaj/contracts/master-data";
import { type Violation, violation } from "@falaj/invoice";
import type { Tx } from "../store.ts";

/** A partner or a product. */
export interface Entry {
  readonly name: string;
  readonly code?: string;
}

export type Saved<Value> = Value & { id: string };

/** Partners and products have tables of the same shape. */
export type EntryTable = Tx["partner"];

interface EntryRow {
  tenantId: string;
  id: string;
  code: string | null;
  name: string;
  data: object;
}

export function productTable(tx: Tx): EntryTable {
  return tx.product as unknown as EntryTable;
}

export function rowOf(tenantId: string, id: string, entry: Entry): EntryRow {
  return { tenantId, id, code: entry.code ?? null, name: entry.name, data: entry };
}

/** What is stored was checked when it was saved. */
export function savedOf<Value extends Entry>({ id, data }: { id: string; data: unknown }): Saved<Value> {
  return { id, ...(data as Value) };
}

export async function findProfile(tx: Tx, tenantId: string): Promise<Profile | undefined> {
  return (await tx.profile.findUnique({ where: { tenantId } }))?.data as Profile | undefined;
}

/** The profile as the seller of an invoice that Falaj builds, or what it lacks for that. */
export async function findSeller(
  tx: Tx,
  tenantId: string,
  participantIds: readonly string[],
): Promise<Profile | Violation> {
  const profile = await findProfile(tx, tenantId);
  const tin = profile?.tin ?? (participantIds.length === 1 ? participantIds[0]?.replace(/^0235:/, "") : undefined);
  if (profile && tin) return { ...profile, tin };
  const cure = profile ? "Give it a trn or a tin" : "Save one";
  return violation(
    "SELLER_PROFILE_MISSING",
    "",
    `The seller comes from the company profile. ${cure} with PUT /profile.`,
  );
}

export async function findMapping(tx: Tx, tenantId: string, name: string): Promise<CsvMapping | undefined> {
  const row = await tx.csvMapping.findUnique({ where: { tenantId_name: { tenantId, name } } });
  return row?.data as CsvMapping | undefined;
}
