import type { ParamsOf, QueryOf, ResponseOf, Route } from "@falaj/contracts";
import { type Answer, refusalOf } from "./error.ts";
import { fetchPatiently, type Patience } from "./retries.ts";
import { type Credentials, secureUrl, Tokens } from "./tokens.ts";

export interface ClientOptions extends Credentials, Patience {
  readonly tenantId: string;
}

/** The body of a route's good answer. */
export type Result<R extends Route> = ResponseOf<R, Extract<keyof R["responses"], 200 | 201 | 202>>;

/** A route is imported as a type only, so no schema library is loaded. The compiler holds this text to it. */
type Address<R extends Route> = `${R["method"]} ${R["path"]}`;

interface Parts<R extends Route> {
  readonly params?: ParamsOf<R>;
  readonly query?: Partial<QueryOf<R>>;
  readonly json?: unknown;
  readonly file?: { readonly bytes: Uint8Array; readonly mediaType: string };
  readonly accept?: string;
  /** Refusals that the caller turns into a result. */
  readonly expecting?: readonly (keyof R["responses"])[];
  readonly signal?: AbortSignal;
}

/** Calls the routes of one tenant. */
export class Transport {
  readonly #options: ClientOptions;
  readonly #tokens: Tokens;

  constructor(options: ClientOptions) {
    for (const name of ["baseUrl", "tenantId", "clientId", "clientSecret"] as const) {
      if (!options[name]) throw new TypeError(`The Falaj client needs ${name}.`);
    }
    this.#options = { ...options, baseUrl: secureUrl(options.baseUrl).href.replace(/\/+$/, "") };
    this.#tokens = new Tokens(this.#options);
  }

  async json<R extends Route>(address: Address<R>, parts: Parts<R> = {}): Promise<Result<R>> {
    return (await this.send<R>(address, parts)).json as Result<R>;
  }

  /** After a 401 the token is renewed, once. */
  async send<R extends Route>(address: Address<R>, parts: Parts<R>): Promise<Answer> {
    const [method = "", path = ""] = address.split(" ");
    const url = this.#urlOf(path, parts);
    const { file, json, accept = "application/json", signal } = parts;
    const body = file?.bytes ?? JSON.stringify(json);
    const type: Record<string, string> =
      body === undefined ? {} : { "content-type": file?.mediaType ?? "application/json" };
    const sendWithToken = async (): Promise<Answer> => {
      const token = await this.#tokens.current();
      const headers = { authorization: `Bearer ${token}`, "x-tenant-id": this.#options.tenantId, accept, ...type };
      const answer = await fetchPatiently(url, { method, headers, body, signal }, this.#options);
      if (answer.status === 401) this.#tokens.discard(token);
      return answer;
    };

    const first = await sendWithToken();
    const answer = first.status === 401 ? await sendWithToken() : first;
    if (answer.status < 300 || parts.expecting?.includes(answer.status)) return answer;
    throw refusalOf(`${method} ${url.pathname}`, answer);
  }

  #urlOf(path: string, { params, query }: { params?: unknown; query?: unknown }): URL {
    const values = new Map(Object.entries(params ?? {}));
    const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values.get(name))));
    const url = new URL(this.#options.baseUrl + filled);
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }
}
