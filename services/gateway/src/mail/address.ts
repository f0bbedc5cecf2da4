import type { Partner } from "@falaj/contracts/master-data";
import { fold, participantIdOf, predefinedAddresses, type SentInvoice } from "@falaj/invoice";
import { type Queryable, storable, textIn } from "@falaj/platform";
import { tables } from "#tables";
import { loadPartners } from "../master-data/named.ts";

type Sale = Pick<SentInvoice, "buyer">;

/** A deemed supply has no buyer to tell. */
export function isForMail({ buyer }: Sale): boolean {
  const address = participantIdOf(buyer);
  return address === predefinedAddresses.buyerNotInScope || address === predefinedAddresses.exportOffNetwork;
}

/** The party's contact address, or else its partner's. Among partners that differ, to pick one would be to guess. */
export async function mailAddressOf(
  db: Queryable,
  tenantId: string,
  party: Sale["buyer"],
): Promise<string | undefined> {
  if (party.contact?.email?.trim()) return party.contact.email.trim();
  const partners = await partnersFor(db, tenantId, party);
  const named = partners.filter(({ name }) => fold(name) === fold(party.name));
  const [address, ...others] = new Set((named.length > 0 ? named : partners).map(({ email }) => email));
  return others.length === 0 ? address : undefined;
}

/** A name alone serves only for a party that has no number: a namesake must never get another's invoice. */
async function partnersFor(db: Queryable, tenantId: string, party: Sale["buyer"]): Promise<Partner[]> {
  const { name, taxRegistrationId: trn, identifier, address } = party;
  const number = trn || identifier;
  if (!number) {
    const named = await loadPartners(db, tenantId, { partnerNames: [name], partnerCodes: [] });
    return named.filter((partner) => (partner.address.countryCode ?? "AE") === address.countryCode);
  }
  const fields = trn ? ["trn"] : ["identifier", "tin"];
  const rows = await db.query(
    tables
      .selectFrom("partners")
      .select("data")
      .where("tenantId", "=", tenantId)
      .where(({ eb, or, ref }) => or(fields.map((field) => eb(textIn(ref("data"), field), "=", storable(number))))),
  );
  return rows.map(({ data }) => data as Partner);
}
