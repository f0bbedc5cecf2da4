import { type User, UserManager } from "oidc-client-ts";
import { type Caller, callAs, request } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { language } from "../words/language.ts";

export interface Session {
  /** What stands in for the real network, if anything. */
  readonly standIn: "sandbox" | "test-network" | undefined;
  /** Absent until somebody has signed in. */
  readonly me?: Answer<"GET /me">;
  signIn(): Promise<void>;
  signOut(): Promise<void>;
}

const home = new URL(import.meta.env.BASE_URL, location.origin).href;

/** Authorization code with PKCE. Tokens stay in this tab's session storage. */
export async function openSession(): Promise<Session> {
  const { issuer, network, testNetwork } = await request("GET /info");
  const provider = new UserManager({
    authority: issuer,
    client_id: "falaj-console",
    scope: "openid profile",
    redirect_uri: home,
    post_logout_redirect_uri: home,
    automaticSilentRenew: false,
  });
  const session: Session = {
    standIn: network === "sandbox" ? network : testNetwork ? "test-network" : undefined,
    signIn: () => provider.signinRedirect({ state: location.pathname + location.search, ui_locales: language }),
    signOut: () => provider.signoutRedirect(),
  };
  const user = (await finishSignIn(provider)) ?? (await provider.getUser());
  if (!user) return session;

  const tenant: Record<string, string> = {};
  callAs(callerOf(provider, tenant));
  const me = await request("GET /me");
  if (me.tenantId) tenant["x-tenant-id"] = me.tenantId;
  return { ...session, me };
}

/** Takes the code out of the address, and goes back to the page that was asked for. */
async function finishSignIn(provider: UserManager): Promise<User | undefined> {
  const { href, origin, pathname, searchParams: answer } = new URL(location.href);
  if (origin + pathname !== home || !answer.has("state")) return undefined;
  history.replaceState(null, "", home);
  const user = await provider.signinRedirectCallback(href);
  history.replaceState(null, "", String(user.state));
  return user;
}

function callerOf(provider: UserManager, tenant: Readonly<Record<string, string>>): Caller {
  // A refresh token works once, so requests that fail together share one renewal.
  let renewal: Promise<boolean> | undefined;
  return {
    headers: async () => ({ ...tenant, authorization: `Bearer ${(await provider.getUser())?.access_token}` }),
    renew: () => {
      renewal ??= renew(provider).finally(() => (renewal = undefined));
      return renewal;
    },
  };
}

async function renew(provider: UserManager): Promise<boolean> {
  if (await provider.signinSilent().catch(() => null)) return true;
  await provider.removeUser();
  location.reload();
  return false;
}
