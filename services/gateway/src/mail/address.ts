import type { Partner } from "@falaj/contracts/master-data";
import { participantIdOf, predefinedAddresses, type SentInvoice } from "@falaj/invoice";
import { type Queryable, storable, textIn } from "@falaj/platform";
import { tables } from "#tables";
import { loadPartners } from "../master-data/named.ts";

type Sale = Pick<SentInvoice, "buyer">;

/** A deemed supply has no buyer to tell. */
export function isForMail({ buyer }: Sale): boolean {
  const address = participantIdOf(buyer);
  return address === predefinedAddresses.buyerNotInScope || address === predefinedAddresses.exportOffNetwork;
}

/** The buyer's contact address, or else the partner's. Among partners that differ, to pick one would be to guess. */
export async function mailAddressOf(db: Queryable, tenantId: string, { buyer }: Sale): Promise<string | undefined> {
  const { contact, name, taxRegistrationId: trn, identifier } = buyer;
  if (contact?.email?.trim()) return contact.email.trim();
  const [field, value] = trn ? (["trn", trn] as const) : (["identifier", identifier] as const);
  const rows = await db.query(
    tables
      .selectFrom("partners")
      .select("data")
      .where("tenantId", "=", tenantId)
      .where(({ eb, ref }) => eb(textIn(ref("data"), field), "=", storable(value ?? ""))),
  );
  const known = rows.map(({ data }) => data as Partner);
  const named = (await loadPartners(db, tenantId, { partnerNames: [name], partnerCodes: [] })).filter(
    (partner) => !value || !partner[field] || partner[field] === value,
  );
  const both = named.filter((partner) => value && partner[field] === value);
  const candidates = [both, known, named].find((some) => some.length > 0) ?? [];
  const [address, ...others] = new Set(candidates.map(({ email }) => email));
  return others.length === 0 ? address : undefined;
}
