// In production, a tenant's admin does this once in the console, and gives the ERP the client's and the callbacks' secrets.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export function localMode() {
  const credentials = JSON.parse(
    readFileSync(join(process.env.FALAJ_DATA_DIR ?? ".falaj", "credentials.json"), "utf8"),
  );
  return { ...credentials, tenant: credentials.tenants[0] };
}

/** Gives the secret that callbacks will be signed with. */
export async function pointCallbacksAt(url) {
  const { baseUrl, tokenUrl, tenant } = localMode();
  const form = new URLSearchParams({ grant_type: "password", client_id: "falaj-cli", ...tenant.admin });
  const { access_token } = await json(tokenUrl, { method: "POST", body: form });

  const headers = {
    authorization: `Bearer ${access_token}`,
    "x-tenant-id": tenant.id,
    "content-type": "application/json",
  };
  const { version } = await json(`${baseUrl}/callbacks`, { headers });
  const body = JSON.stringify({ url, expectedVersion: version, rotateSecret: true });
  return (await json(`${baseUrl}/callbacks`, { method: "PUT", headers, body })).secret;
}

async function json(url, request) {
  const answer = await fetch(url, request);
  if (answer.ok) return answer.json();
  const hint = answer.status === 422 ? "\nStart Falaj with FALAJ_CALLBACK_ALLOW_LOOPBACK=1." : "";
  throw new Error(`${url} answered ${answer.status}: ${await answer.text()}${hint}`);
}
