import { UserManager } from "oidc-client-ts";
import { type Caller, callAs } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { language } from "../words/language.ts";
import {
  chooseTenant,
  chosenTenant,
  hasSignedOut,
  keepTenant,
  markSignOut,
  noteSignIn,
  onSignOutElsewhere,
} from "./tabs.ts";

export interface Session {
  /** What stands in for the real network, if anything. */
  readonly standIn: "sandbox" | "test-network" | undefined;
  readonly isSignedIn: boolean;
  /** Absent unless the user is one whom this console is for. */
  readonly me?: Answer<"GET /me">;
  signIn(): Promise<void>;
  /** In every tab. */
  signOut(): Promise<void>;
  /** Loads the console afresh, so that nothing of one tenant is left under the other. */
  switchTo(tenantId: string): void;
  /** Takes up the user's own new roles. */
  reopen(): Promise<void>;
}

/** Where a console learns about the installation and the user. */
interface Sources {
  readInstallation(): Promise<Pick<Answer<"GET /info">, "issuer" | "network" | "testNetwork">>;
  readMe(): Promise<Session["me"]>;
}

const home = new URL(import.meta.env.BASE_URL, location.origin).href;

/** Authorization code with PKCE. Tokens stay in this tab's session storage. */
export async function openSession({ readInstallation, readMe }: Sources): Promise<Session> {
  // Back can bring a page out of the browser's memory, as it was before a sign-in, a sign-out or a switch.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const { issuer, network, testNetwork } = await readInstallation();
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
    isSignedIn: false,
    signIn: () => provider.signinRedirect({ state: location.pathname + location.search, ui_locales: language }),
    signOut: () => {
      markSignOut();
      return provider.signoutRedirect();
    },
    switchTo: (tenantId) => {
      chooseTenant(tenantId);
      location.assign(home);
    },
    reopen: async () => {
      if (await renew(provider)) location.assign(home);
    },
  };
  await finishSignIn(provider);
  onSignOutElsewhere(() => void provider.getUser().then((user) => user && end(provider)));
  if (hasSignedOut()) await provider.removeUser();
  if (!(await provider.getUser())) return session;

  // The answer names another tenant if the user does not have the chosen one.
  const tenant = { "x-tenant-id": chosenTenant() ?? "" };
  callAs(callerOf(provider, tenant));
  const me = await readMe();
  tenant["x-tenant-id"] = me?.tenantId ?? "";
  if (me?.tenantId) keepTenant(me.tenantId);
  return { ...session, isSignedIn: true, me };
}

/** Takes the code out of the address, and goes back to the page that was asked for. */
async function finishSignIn(provider: UserManager): Promise<void> {
  const { href, origin, pathname, searchParams: answer } = new URL(location.href);
  if (origin + pathname !== home || !answer.has("state")) return;
  history.replaceState(null, "", home);
  // After Back, the provider answers a sign-in that is already finished.
  if (!(await provider.settings.stateStore.get(answer.get("state") ?? ""))) return;
  const user = await provider.signinRedirectCallback(href);
  noteSignIn();
  history.replaceState(null, "", String(user.state));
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
  await end(provider);
  return false;
}

async function end(provider: UserManager): Promise<void> {
  await provider.removeUser();
  location.reload();
}
