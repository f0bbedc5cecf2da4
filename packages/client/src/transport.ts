import type { ParamsOf, QueryOf, ResponseOf, Route } from "@falaj/contracts";
import { type Answer, refusalOf } from "./error.ts";
import { fetchPatiently, type Patience } from "./retries.ts";
import { type Credentials, secureUrl, Tokens } from "./tokens.ts";

export interface ClientOptions extends Credentials, Patience {
  readonly tenantId: string;
}

/** For the routes that only a person may call, such as an admin's. */
export interface UserOptions extends Patience, Pick<ClientOptions, "baseUrl" | "tenantId"> {
  /** Asked before each request, so it can renew the token. */
  readonly accessToken: () => string | Promise<string>;
}

/** The body of a route's good answer. */
export type Result<R extends Route> = ResponseOf<R, Extract<keyof R["responses"], 200 | 201 | 202 | 204>>;

/** A route is imported as a type only, so no schema library is loaded. The compiler holds this text to it. */
type Address<R extends Route> = `${R["method"]} ${R["path"]}`;

interface Parts<R extends Route> {
  readonly params?: ParamsOf<R>;
  readonly query?: Partial<QueryOf<R>>;
  readonly json?: unknown;
  readonly file?: { readonly bytes: Uint8Array; readonly mediaType: string };
  readonly accept?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Refusals that the caller turns into a result. */
  readonly expecting?: readonly (keyof R["responses"])[];
  readonly signal?: AbortSignal;
}

/** The POSTs that store nothing, or that know their own request when it comes again. */
const REPEATABLE = /^\/(ingest(\/async|\/file)?|invoices|reports\/reconcile|(validate|calculate)\/.+)$/;

/** Calls the routes of one tenant. */
export class Transport {
  readonly #options: ClientOptions | UserOptions;
  readonly #tokens: Pick<Tokens, "current" | "discard">;

  constructor(given: ClientOptions | UserOptions) {
    const { baseUrl, tenantId } = given;
    const own = isOfUser(given) ? {} : { clientId: given.clientId, clientSecret: given.clientSecret };
    for (const [name, value] of Object.entries({ baseUrl, tenantId, ...own })) {
      if (!value) throw new TypeError(`The Falaj client needs ${name}.`);
    }
    const options = { ...given, baseUrl: secureUrl(baseUrl).href.replace(/\/+$/, "") };
    this.#options = options;
    this.#tokens = isOfUser(options)
      ? { current: async () => options.accessToken(), discard() {} }
      : new Tokens(options);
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
    const given = Object.fromEntries(new Headers(parts.headers));
    const isUnrepeatable = method === "POST" && !REPEATABLE.test(path);
    const sendWithToken = async (): Promise<Answer> => {
      const token = await this.#tokens.current();
      const headers = { authorization: `Bearer ${token}`, "x-tenant-id": this.#options.tenantId, accept, ...type };
      const request = { method, headers: { ...headers, ...given }, body, signal, isUnrepeatable };
      const answer = await fetchPatiently(url, request, this.#options);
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

function isOfUser(options: ClientOptions | UserOptions): options is UserOptions {
  return "accessToken" in options && typeof options.accessToken === "function";
}
