import { generatePassword, type IdentityAdmin } from "@falaj/identity";
import type { Credentials, Login, TenantCredentials } from "./credentials.ts";
import { session } from "./session.ts";
import { tokenFor } from "./tokens.ts";

export interface Installation extends Pick<Credentials, "baseUrl" | "opsUrl" | "tokenUrl" | "operator"> {
  readonly identity: IdentityAdmin;
}

const demoTenants = [
  {
    id: "demo",
    name: "Demo Trading LLC",
    trn: "100000000100003",
    address: { addressLine1: "14 Creek Road", city: "Dubai", countrySubdivision: "DXB", countryCode: "AE" },
  },
  {
    id: "demo-buyer",
    name: "Demo Buyer LLC",
    trn: "100000000200003",
    address: { addressLine1: "8 Mangrove Street", city: "Abu Dhabi", countrySubdivision: "AUH", countryCode: "AE" },
  },
];

const participantIdOf = (trn: string): string => `0235:${trn.slice(0, 10)}`;

export const madeUp = {
  tenantIds: demoTenants.map(({ id }) => id),
  participantIds: demoTenants.map(({ trn }) => participantIdOf(trn)),
};

/** Onboards the two demo tenants through the API, as an operator would. An interrupted run can be repeated. */
export async function seedDemo(installation: Installation): Promise<TenantCredentials[]> {
  const { identity, baseUrl, opsUrl, tokenUrl, operator } = installation;
  const ops = session(opsUrl, await tokenFor(tokenUrl, operator));

  return Promise.all(
    demoTenants.map(async ({ id, name, trn, address }) => {
      const participantId = participantIdOf(trn);
      await ops("POST", "/ops/tenants", { id, name });
      await ops("POST", `/ops/tenants/${id}/participants`, { participantId, trn });

      for (const user of await identity.listUsers(id)) {
        if ([`${id}-admin`, `${id}-auditor`].includes(user.username)) await identity.removeUser(id, user.id);
      }
      const [admin, auditor] = await Promise.all([
        createUser(identity, id, `${id}-admin`, "tenant-admin"),
        createUser(identity, id, `${id}-auditor`, "auditor"),
      ]);

      const api = session(baseUrl, await tokenFor(tokenUrl, admin), id);
      await api("PUT", "/profile", {
        name,
        trn,
        address,
        legalRegistrationId: `TL-${trn.slice(4, 10)}`,
        legalRegistrationIdType: "TL",
        legalRegistrationAuthority: "Sandbox Licensing Authority",
        paymentTermsDays: 30,
        paymentMeansTypeCode: "30",
        payeeFinancialAccountId: `AE00000000000${trn.slice(0, 10)}`,
      });
      const { clientId, clientSecret } = (await api("POST", "/api-clients", {
        name: "Demo ERP",
      })) as TenantCredentials["client"];
      return { id, participantId, client: { clientId, clientSecret }, admin, auditor };
    }),
  );
}

export async function hasTenants({ opsUrl, tokenUrl, operator }: Installation): Promise<boolean> {
  const ops = session(opsUrl, await tokenFor(tokenUrl, operator));
  return ((await ops("GET", "/ops/tenants")) as { items: unknown[] }).items.length > 0;
}

async function createUser(
  identity: IdentityAdmin,
  tenantId: string,
  username: string,
  role: "tenant-admin" | "auditor",
): Promise<Login> {
  const login = { username, password: generatePassword() };
  await identity.createUser({ ...login, tenantId, roles: [role] });
  return login;
}
