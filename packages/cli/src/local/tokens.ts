import type { Login, TenantCredentials } from "./credentials.ts";

/** Only the sandbox provider, and the tests' own realm, offer the password grant. */
export async function tokenFor(tokenUrl: string, who: Login | TenantCredentials["client"]): Promise<string> {
  const form: Record<string, string> =
    "clientId" in who
      ? { grant_type: "client_credentials", client_id: who.clientId, client_secret: who.clientSecret }
      : { grant_type: "password", client_id: "falaj-cli", ...who };
  const answer = await fetch(tokenUrl, { method: "POST", body: new URLSearchParams(form) });
  if (!answer.ok)
    throw new Error(`The identity provider refused ${form.username ?? form.client_id}: ${await answer.text()}`);
  return ((await answer.json()) as { access_token: string }).access_token;
}
