import { CLI_CLIENT_ID, CONSOLE_CLIENT_ID } from "@falaj/identity";
import type Provider from "oidc-provider";
import type { ClientMetadata, Configuration, Grant, KoaContextWithOIDC } from "oidc-provider";
import type { Directory } from "./directory.ts";
import { isSecret } from "./hashes.ts";
import type { Keys } from "./keys.ts";
import type { Library } from "./library.ts";
import { noticePage, show, signOutPage } from "./pages.ts";
import { serveSignIn, signInPath } from "./sign-in.ts";
import { storageOver } from "./storage.ts";
import { API_RESOURCE, apiOf, claimsOf, registerGrants, USER_SCOPE } from "./tokens.ts";

export interface ProviderParts {
  readonly library: Library;
  readonly issuer: string;
  readonly audience: string;
  readonly keys: Keys;
  readonly directory: Directory;
  readonly isConsole: (url: string) => boolean;
}

const HOUR = 3600;
const WORKING_DAY = 10 * HOUR;

const KEYCLOAK_PATHS = {
  authorization: "/protocol/openid-connect/auth",
  token: "/protocol/openid-connect/token",
  jwks: "/protocol/openid-connect/certs",
  end_session: "/protocol/openid-connect/logout",
};

export function createProvider(parts: ProviderParts): Provider {
  const { library, issuer, audience, directory, isConsole } = parts;
  const provider = new library.Provider(issuer, configure(parts));
  // Keycloak lets the console come back to any of its pages, and our secrets are kept as hashes.
  Object.assign(provider.Client.prototype, {
    redirectUriAllowed: isConsole,
    postLogoutRedirectUriAllowed: isConsole,
    compareClientSecret(this: { clientSecret: string }, secret: string): boolean {
      return isSecret(secret, this.clientSecret);
    },
  });
  registerGrants(library, provider, directory, audience);
  serveSignIn(provider, directory, isConsole);
  return provider;
}

function configure({ issuer, audience, keys, directory, isConsole }: ProviderParts): Configuration {
  return {
    adapter: storageOver(directory),
    clients: publicClients(issuer),
    jwks: { keys: [keys.signing] },
    cookies: { keys: [keys.cookies] },
    routes: KEYCLOAK_PATHS,
    responseTypes: ["code"],
    claims: { openid: ["sub"], [USER_SCOPE]: ["preferred_username"] },
    features: features(audience),
    ttl: {
      AccessToken: HOUR,
      ClientCredentials: HOUR,
      IdToken: HOUR,
      Interaction: HOUR,
      Grant: WORKING_DAY,
      RefreshToken: WORKING_DAY,
      Session: WORKING_DAY,
    },
    interactions: { url: (_ctx, { uid, params }) => issuer + signInPath(uid, String(params.redirect_uri)) },
    loadExistingGrant: grantWithoutAsking,
    issueRefreshToken: () => true,
    clientBasedCORS: (_ctx, origin) => isConsole(origin),
    extraTokenClaims: (_ctx, token) => claimsOf(token, directory),
    findAccount(_ctx, sub) {
      const user = directory.user(sub);
      return user && { accountId: sub, claims: () => ({ sub, preferred_username: user.username }) };
    },
    renderError(ctx, { error, error_description }) {
      show(ctx, noticePage("The request was refused", error_description ?? error));
    },
  };
}

function publicClients(issuer: string): ClientMetadata[] {
  return [
    { client_id: CLI_CLIENT_ID, token_endpoint_auth_method: "none", grant_types: ["password"], response_types: [] },
    {
      client_id: CONSOLE_CLIENT_ID,
      token_endpoint_auth_method: "none",
      grant_types: ["authorization_code", "refresh_token"],
      // The library wants a list here, but it is `redirectUriAllowed` that decides.
      redirect_uris: [issuer],
    },
  ];
}

function features(audience: string): Configuration["features"] {
  return {
    devInteractions: { enabled: false },
    dPoP: { enabled: false },
    pushedAuthorizationRequests: { enabled: false },
    userinfo: { enabled: false },
    resourceIndicators: {
      defaultResource: () => API_RESOURCE,
      useGrantedResource: () => true,
      getResourceServerInfo: () => apiOf(audience),
    },
    rpInitiatedLogout: {
      logoutSource(ctx, form) {
        show(ctx, signOutPage(form, { ask: !ctx.oidc.entities.IdTokenHint }));
      },
      postLogoutSuccessSource(ctx) {
        show(ctx, noticePage("Signed out", "You can close this page."));
      },
    },
  };
}

/** The console is our own client, so nobody is asked for consent. */
async function grantWithoutAsking({ oidc }: KoaContextWithOIDC): Promise<Grant> {
  const kept = await oidc.provider.Grant.find(oidc.session?.grantIdFor(CONSOLE_CLIENT_ID) ?? "");
  if (kept) return kept;
  const grant = new oidc.provider.Grant({ clientId: CONSOLE_CLIENT_ID, accountId: oidc.session?.accountId });
  grant.addOIDCScope(`openid ${USER_SCOPE}`);
  grant.addResourceScope(API_RESOURCE, USER_SCOPE);
  await grant.save();
  return grant;
}
