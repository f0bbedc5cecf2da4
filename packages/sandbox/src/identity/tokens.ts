import type Provider from "oidc-provider";
import type { AccessToken, ClientCredentials, KoaContextWithOIDC, ResourceServer } from "oidc-provider";
import { accountOf, type Directory } from "./directory.ts";
import type { Library } from "./library.ts";

export const API_RESOURCE = "urn:falaj:api";
export const USER_SCOPE = "profile";

/** The API, as the provider sees it: what makes an access token a signed JWT with our audience. */
export function apiOf(audience: string): ResourceServer {
  return { audience, scope: USER_SCOPE, accessTokenFormat: "jwt", jwt: { sign: { alg: "RS256" } } };
}

/** What Keycloak's mappers add. The sandbox has no groups, so it puts every role and tenant in these claims. */
export function claimsOf(token: AccessToken | ClientCredentials, directory: Directory): Record<string, unknown> {
  const azp = token.clientId ?? "";
  if (token.kind === "ClientCredentials") {
    return { azp, svc_principal_kind: "machine", tenant: directory.client(azp)?.tenantId };
  }
  const kept = directory.user(token.accountId);
  const user = kept && accountOf(kept);
  return {
    azp,
    preferred_username: user?.username,
    tenant: user && user.tenantIds.length > 1 ? user.tenantIds : user?.tenantIds[0],
    realm_access: { roles: user?.roles },
  };
}

/** The two grants that need no browser. A client gets the scopes that it holds, whichever it asks for. */
export function registerGrants(library: Library, provider: Provider, directory: Directory, audience: string): void {
  const api = new provider.ResourceServer(API_RESOURCE, apiOf(audience));

  provider.registerGrantType("client_credentials", async (ctx) => {
    const client = ctx.oidc.client;
    const scope = directory.client(client.clientId)?.scopes.join(" ");
    await answerWith(ctx, new provider.ClientCredentials({ client, scope, resourceServer: api }));
  });

  provider.registerGrantType(
    "password",
    async (ctx) => {
      const { client, params } = ctx.oidc;
      const user = await directory.signIn(String(params.username), String(params.password));
      if (!user) throw new library.errors.CustomOIDCProviderError("invalid_grant", "Invalid user credentials");
      const grant = { accountId: user.id, grantId: "", gty: "password" };
      await answerWith(ctx, new provider.AccessToken({ ...grant, client, scope: USER_SCOPE, resourceServer: api }));
    },
    ["username", "password"],
  );
}

async function answerWith(ctx: KoaContextWithOIDC, token: AccessToken | ClientCredentials): Promise<void> {
  ctx.body = {
    access_token: await token.save(),
    token_type: "Bearer",
    expires_in: token.expiration,
    scope: token.scope,
  };
}
