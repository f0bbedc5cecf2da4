import type { Event } from "@falaj/contracts";
import { type Acting, actionEvent, newEvent } from "@falaj/platform";
import { HttpError } from "../http/index.ts";
import type { Tx } from "../store.ts";

export async function demandTenant(tx: Pick<Tx, "tenant">, id: string): Promise<void> {
  if (!(await tx.tenant.findUnique({ where: { id } }))) throw new HttpError(404, `There is no tenant ${id}.`);
}

export function dated<Row extends { createdAt: Date }>(row: Row): Omit<Row, "createdAt"> & { createdAt: string } {
  return { ...row, createdAt: row.createdAt.toISOString() };
}

/** One for the services that route documents, and one for the audit chain. */
export function registrationEvents(
  acting: Acting,
  { participantId, trn, registration }: { participantId: string; trn: string | null; registration: number },
): Event[] {
  return [
    newEvent("participant.registered", { ...acting, subject: participantId }, { participantId, registration }),
    actionEvent(acting, "participant.registered", participantId, { trn }),
  ];
}
