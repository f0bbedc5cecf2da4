import type { CsvMapping, Profile } from "@falaj/contracts/master-data";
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

export async function findMapping(tx: Tx, tenantId: string, name: string): Promise<CsvMapping | undefined> {
  const row = await tx.csvMapping.findUnique({ where: { tenantId_name: { tenantId, name } } });
  return row?.data as CsvMapping | undefined;
}
