import { setTimeout as sleep } from "node:timers/promises";
import { tokenFor } from "../../packages/cli/src/local/tokens.ts";
import type { Answer, Falaj } from "../harness/index.ts";

type Login = Parameters<typeof tokenFor>[1];
type Headers = Record<string, string | undefined>;

export interface Caller {
  send(method: string, path: string, content?: unknown, headers?: Headers): Promise<Answer>;
  /** The body of a 200. */
  read(path: string): Promise<Answer["body"]>;
}

/** Times are those of `performance.now()`. */
export interface Attempt {
  readonly startedAt: number;
  readonly endedAt: number;
  /** It had a 5xx, or no answer. */
  readonly hasFailed: boolean;
}

const PATIENCE_MS = 300_000;

/** Callers that retry as the interface says, on each gateway in turn, and note every answer. */
export class Callers {
  /** How often each status came. */
  readonly tally: Record<string, number> = {};
  /** The answers that no caller may get: a 500, or one outside the contract. */
  readonly complaints: string[] = [];
  /** Is told of each attempt as it ends. */
  onAttempt: ((attempt: Attempt) => void) | undefined;
  readonly #gateways: readonly Falaj[];
  #turn = 0;

  constructor(gateways: readonly Falaj[]) {
    this.#gateways = gateways;
  }

  /** Without a tenant, it is an operator on the ops listener. */
  signIn(login: Login, tenantId?: string): Caller {
    let token: Promise<string> | undefined;
    const send: Caller["send"] = (method, path, content, headers) =>
      this.persist(`${method} ${path}`, async (falaj) => {
        token ??= tokenFor(falaj.credentials.tokenUrl, login).catch(() => "none-to-be-had");
        const used = token;
        const access = { authorization: `Bearer ${await used}`, "x-tenant-id": tenantId };
        const session = tenantId ? falaj.anonymous : falaj.operator;
        const answer = await session.send(method, path, content, { ...access, ...headers });
        if (answer.status === 401 && token === used) token = undefined;
        return answer;
      });
    const read: Caller["read"] = async (path) => {
      const { status, body } = await send("GET", path);
      if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${JSON.stringify(body)}`);
      return body;
    };
    return { send, read };
  }

  /** Sends the identical request until its answer is final. */
  async persist(name: string, request: (falaj: Falaj) => Promise<Answer>): Promise<Answer> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let attempt = 0; Date.now() < deadline; attempt++) {
      const answer = await this.#attempt(name, request);
      if (answer && answer.status < 500 && ![401, 429].includes(answer.status)) return answer;
      await sleep(Number(answer?.headers.get("retry-after")) * 1000 || Math.min(100 * 2 ** attempt, 2000));
    }
    throw new Error(`${name} had no final answer in ${PATIENCE_MS / 1000} s.`);
  }

  async #attempt(name: string, request: (falaj: Falaj) => Promise<Answer>): Promise<Answer | undefined> {
    const falaj = this.#gateways[this.#turn++ % this.#gateways.length] as Falaj;
    const startedAt = performance.now();
    const answer = await request(falaj).catch((error: Error) => {
      // fetch reports a lost connection as a TypeError.
      if (!(error instanceof TypeError)) this.complaints.push(error.message);
      return undefined;
    });
    this.onAttempt?.({ startedAt, endedAt: performance.now(), hasFailed: !answer || answer.status >= 500 });
    const status = answer?.status ?? "no answer";
    this.tally[status] = (this.tally[status] ?? 0) + 1;
    if (status === 500) this.complaints.push(`${name} answered 500 (request ${answer?.body?.requestId}).`);
    return answer;
  }
}
