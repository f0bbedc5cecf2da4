import { CLI_CLIENT_ID, tokenUrlOf } from "../realm.ts";

export async function requestToken(issuer, form, headers = {}) {
  const response = await fetch(tokenUrlOf(issuer), { method: "POST", body: new URLSearchParams(form), headers });
  return { ok: response.ok, headers: response.headers, ...(await response.json()) };
}

export function machineToken(issuer, { clientId, clientSecret }, scope = "svc:ingest") {
  return requestToken(issuer, {
    grant_type: "client_credentials",
    client_id: clientId,
    client_secret: clientSecret,
    scope,
  });
}

/** Keycloak knows a temporary password, but gives no token for it. */
export async function isPasswordOf(issuer, user) {
  const { ok, error_description } = await userToken(issuer, user);
  return ok || error_description === "Account is not fully set up";
}

export function userToken(issuer, { username, password }) {
  return requestToken(issuer, { grant_type: "password", client_id: CLI_CLIENT_ID, username, password });
}
