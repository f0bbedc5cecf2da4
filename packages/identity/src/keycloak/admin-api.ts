import { Unavailable } from "@falaj/platform";
import { ProviderRefusal } from "../admin.ts";
import { tokenUrlOf } from "../realm.ts";

export interface KeycloakOptions {
  /** Where this process reaches the realm, such as `http://keycloak:8080/realms/falaj`. It need not be the issuer. */
  readonly realmUrl: string;
  /** The secret of the realm's client `falaj-gateway`. */
  readonly clientSecret: string;
}

export interface Answer<Body> {
  readonly status: number;
  readonly body: Body;
  readonly location: string;
}

/** Calls a path under the realm's admin API. Any refusal but those `expected` throws. */
export type AdminApi = <Body>(
  method: string,
  path: string,
  options?: { body?: unknown; expected?: number },
) => Promise<Answer<Body>>;

const ADMIN_CLIENT_ID = "falaj-gateway";
const DEADLINE_MS = 10_000;

/** Who uses the admin API, and what to do when Keycloak refuses them a token or a request. */
interface Login {
  readonly name: string;
  readonly issuer: string;
  readonly form: Record<string, string>;
  readonly cures: { readonly token: string; readonly request: string };
}

/** As the gateway's service account. */
export function adminApi({ realmUrl, clientSecret }: KeycloakOptions): AdminApi {
  return adminApiAs(realmUrl, {
    name: ADMIN_CLIENT_ID,
    issuer: realmUrl,
    form: { grant_type: "client_credentials", client_id: ADMIN_CLIENT_ID, client_secret: clientSecret },
    cures: {
      token: "The operator must check FALAJ_KEYCLOAK_SECRET and that client.",
      request: "The operator must give its service account back its roles.",
    },
  });
}

export function adminApiAs(realmUrl: string, { name, issuer, form, cures }: Login): AdminApi {
  const adminUrl = realmUrl.replace(/\/realms\/([^/]+)$/, "/admin/realms/$1");
  let token: string | undefined;

  async function signIn(): Promise<string> {
    const answer = await send<{ access_token: string }>(tokenUrlOf(issuer), {
      method: "POST",
      body: new URLSearchParams(form),
    });
    if (answer.status === 200) return answer.body.access_token;
    const refusal = `Keycloak refused ${name} a token (${answer.status})`;
    if (![400, 401, 403].includes(answer.status)) throw new Unavailable(refusal);
    throw new ProviderRefusal("set-up", `${refusal}. ${cures.token}`);
  }

  return async <Body>(method: string, path: string, { body, expected }: Parameters<AdminApi>[2] = {}) => {
    const attempt = (): Promise<Answer<Body>> =>
      send(`${adminUrl}${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify(body),
      });
    // A token is kept until Keycloak turns it down, which covers its expiry and a rotated key alike.
    let answer = token ? await attempt() : undefined;
    if (!answer || answer.status === 401) {
      token = await signIn();
      answer = await attempt();
    }
    if (answer.status < 300 || answer.status === expected) return answer;
    if (answer.status === 400) throw new ProviderRefusal("request", `Keycloak refused this: ${reasonOf(answer.body)}`);
    if (answer.status === 403)
      throw new ProviderRefusal("set-up", `Keycloak forbids this to ${name}. ${cures.request}`);
    throw new Unavailable(`Keycloak answered ${method} ${path} with ${answer.status}`);
  };
}

function reasonOf(body: unknown): string {
  const { field, errorMessage, error_description, error } = (body ?? {}) as Record<string, string | undefined>;
  return [field, errorMessage ?? error_description ?? error ?? "no reason was given"].filter(Boolean).join(": ");
}

async function send<Body>(url: string, request: RequestInit): Promise<Answer<Body>> {
  try {
    const response = await fetch(url, { ...request, redirect: "error", signal: AbortSignal.timeout(DEADLINE_MS) });
    const text = await response.text();
    const isJson = response.ok || response.headers.get("content-type")?.includes("json");
    const body = isJson && text ? JSON.parse(text) : undefined;
    return { status: response.status, body, location: response.headers.get("location") ?? "" };
  } catch (cause) {
    throw new Unavailable("Keycloak gave no answer", { cause });
  }
}
