import { setTimeout } from "node:timers/promises";
import { CLI_CLIENT_ID, tokenUrlOf } from "./realm.ts";

interface Answer {
  readonly error?: string;
  readonly error_description?: string;
  readonly access_token?: string;
  readonly device_code?: string;
  readonly verification_uri_complete?: string;
  readonly interval?: number;
}

/**
 * Signs a person in from a terminal (RFC 8628): `show` gets an address for them to open in any browser.
 * Resolves to an access token, and rejects when they refuse or the code expires.
 */
export async function signInByDevice(issuer: string, show: (url: string) => unknown): Promise<string> {
  const started = await post(`${issuer}/protocol/openid-connect/auth/device`, {});
  const { device_code, verification_uri_complete } = started;
  if (!device_code || !verification_uri_complete) throw refusal(issuer, started);
  await show(verification_uri_complete);

  let seconds = started.interval ?? 5;
  for (;;) {
    const answer = await post(tokenUrlOf(issuer), {
      grant_type: "urn:ietf:params:oauth:grant-type:device_code",
      device_code,
    });
    if (answer.access_token) return answer.access_token;
    if (answer.error === "slow_down") seconds += 5;
    else if (answer.error !== "authorization_pending") throw refusal(issuer, answer);
    await setTimeout(seconds * 1000);
  }
}

async function post(url: string, form: Record<string, string>): Promise<Answer> {
  const body = new URLSearchParams({ client_id: CLI_CLIENT_ID, ...form });
  const response = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(30_000) });
  return response.json().catch(() => ({ error: `HTTP ${response.status}` })) as Promise<Answer>;
}

function refusal(issuer: string, { error, error_description }: Answer): Error {
  return new Error(`${issuer} did not sign you in: ${error_description ?? error}`);
}
