import { requestToken } from "@falaj/identity/testing";
import { decodeProtectedHeader } from "jose";
import { expect, test } from "vitest";

export function testTokens({ gateways, servers: { keycloak } }) {
  const { client } = gateways[0].tenant("demo");
  const keyIdOf = async (session) => decodeProtectedHeader((await session.headers()).authorization.slice(7)).kid;

  async function addSigningKey() {
    const login = { grant_type: "password", client_id: "admin-cli", ...keycloak.admin };
    const { access_token } = await requestToken(`${keycloak.url}/realms/master`, login);
    const added = await fetch(`${keycloak.url}/admin/realms/falaj/components`, {
      method: "POST",
      headers: { authorization: `Bearer ${access_token}`, "content-type": "application/json" },
      body: JSON.stringify({
        name: "rotated",
        providerId: "rsa-generated",
        providerType: "org.keycloak.keys.KeyProvider",
        config: { priority: ["1000"] },
      }),
    });
    expect(added.status).toBe(201);
  }

  test("work before and after a key rotation, with no restart", async () => {
    const before = gateways[0].signIn(client, "demo");
    expect((await before.get("/me")).body).toMatchObject({ kind: "machine", tenantId: "demo" });

    await addSigningKey();
    for (const gateway of gateways) {
      const after = gateway.signIn(client, "demo");
      expect(await keyIdOf(after)).not.toBe(await keyIdOf(before));
      // A gateway fetches the keys at most once a second.
      await expect.poll(async () => (await after.get("/me")).status, { timeout: 5000 }).toBe(200);
    }
    expect((await gateways[1].anonymous.get("/me", await before.headers())).status).toBe(200);
  });
}
