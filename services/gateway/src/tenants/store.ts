import { HttpError } from "../http/index.ts";
import type { Tx } from "../store.ts";

export async function demandTenant(tx: Pick<Tx, "tenant">, id: string): Promise<void> {
  if (!(await tx.tenant.findUnique({ where: { id } }))) throw new HttpError(404, `There is no tenant ${id}.`);
}

export function dated<Row extends { createdAt: Date }>(row: Row): Omit<Row, "createdAt"> & { createdAt: string } {
  return { ...row, createdAt: row.createdAt.toISOString() };
}
