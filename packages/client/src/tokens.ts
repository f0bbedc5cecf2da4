import { type Answer, refusalOf } from "./error.ts";
import { fetchPatiently, type Patience } from "./retries.ts";

export interface Credentials {
  /** The gateway, such as `https://falaj.example.com`. */
  readonly baseUrl: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Default: that of the issuer which `GET /info` names. */
  readonly tokenUrl?: string;
  /** Default: `svc:ingest`. The audit chain needs `svc:audit-read`, and a space separates two. */
  readonly scope?: string;
}

interface Token {
  readonly value: string;
  readonly renewAt: number;
}

/** Secrets and tokens cross no network in the clear. */
export function secureUrl(address: string): URL {
  const url = new URL(address);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol === "https:" || (url.protocol === "http:" && isLoopback)) return url;
  throw new TypeError(`${address} must use https. Plain http is for loopback only.`);
}

/** Keeps one token for all requests, and renews it shortly before it expires. */
export class Tokens {
  readonly #options: Credentials & Patience;
  #token: Token | undefined;
  #renewal: Promise<Token> | undefined;

  constructor(options: Credentials & Patience) {
    this.#options = options;
  }

  async current(): Promise<string> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token.value;
    this.#renewal ??= this.#request().finally(() => (this.#renewal = undefined));
    this.#token = await this.#renewal;
    return this.#token.value;
  }

  /** Many requests may be refused with the same token, and only the first must cause a renewal. */
  discard(value: string): void {
    if (this.#token?.value === value) this.#token = undefined;
  }

  async #request(): Promise<Token> {
    const { clientId: client_id, clientSecret: client_secret } = this.#options;
    const form = new URLSearchParams({
      grant_type: "client_credentials",
      client_id,
      client_secret,
      scope: this.#options.scope ?? "svc:ingest",
    });
    const url = secureUrl(this.#options.tokenUrl ?? (await this.#discover()));
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const askedAt = Date.now();
    const answer = await fetchPatiently(url, { method: "POST", headers, body: `${form}` }, this.#options);
    const granted = jsonOf<{ access_token: string; expires_in: number }>(`Signing in as ${client_id}`, answer);
    const lifeMs = granted.expires_in * 1000;
    return { value: granted.access_token, renewAt: askedAt + lifeMs - Math.min(lifeMs / 5, 60_000) };
  }

  async #discover(): Promise<string> {
    const url = secureUrl(`${this.#options.baseUrl}/info`);
    const { issuer } = jsonOf<{ issuer: string }>(
      `GET ${url}`,
      await fetchPatiently(url, { method: "GET" }, this.#options),
    );
    return `${issuer}/protocol/openid-connect/token`;
  }
}

function jsonOf<Body>(request: string, answer: Answer): Body {
  if (answer.status !== 200 || answer.json === undefined) throw refusalOf(request, answer);
  return answer.json as Body;
}
