import { registerWithSml } from "@falaj/contracts/access-point";
import { createTenant, listParticipants, listTenants, registerParticipant } from "@falaj/contracts/gateway";
import { getPublication, type Publication } from "@falaj/contracts/publication";
import { addTenantAdmin } from "@falaj/contracts/users";
import type { Ops } from "./ops-client.ts";

interface NewTenant {
  readonly id: string;
  readonly name: string;
  readonly participantId: string;
  readonly trn: string | undefined;
  readonly admin: string;
  readonly migrationKey: string | undefined;
}

export interface Onboarded extends Publication {
  readonly id: string;
  readonly participantId: string;
  readonly admin: { readonly username: string; readonly password: string };
}

/** Skips the steps that an earlier run finished. The admin comes last, so that no later failure loses the password. */
export async function onboard(ops: Ops, given: NewTenant): Promise<Onboarded> {
  const { id, name, participantId, trn, admin, migrationKey } = given;
  const params = { id };
  const existing = (await ops(listTenants)).items.find((tenant) => tenant.id === id);
  // Going on would make a stranger the admin of another business.
  if (existing && existing.name !== name) throw new Error(`The tenant ${id} already exists, as "${existing.name}".`);
  if (!existing) await ops(createTenant, { body: { id, name } });

  const { items: participants } = await ops(listParticipants, { params });
  if (!participants.some((participant) => participant.participantId === participantId)) {
    await ops(registerParticipant, { params, body: { participantId, trn } });
  }
  if (migrationKey) await ops(registerWithSml, { params: { participantId }, body: { migrationKey } });
  const publication = await ops(getPublication, { params: { participantId } });
  const { username, password } = await ops(addTenantAdmin, { params, body: { username: admin } });
  return { id, participantId, ...publication, admin: { username, password } };
}
