import { setTimeout } from "node:timers/promises";
import type { ContractCheck } from "./contract.ts";

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  /** Parsed, when it is JSON. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into answers freely
  readonly body: any;
  readonly bytes: Buffer;
}

export type HeaderOverrides = Readonly<Record<string, string | undefined>>;

export function documentPath(integrationId: string, part = ""): string {
  return `/documents/${encodeURIComponent(integrationId)}${part}`;
}

/** Someone who uses the API. Every answer is held against the live contract. */
export class Session {
  readonly url: string;
  readonly headers: () => Promise<HeaderOverrides>;
  readonly #check: ContractCheck;

  constructor(url: string, check: ContractCheck, headers: () => Promise<HeaderOverrides> = async () => ({})) {
    this.url = url;
    this.headers = headers;
    this.#check = check;
  }

  /** Text and bytes go as they are, anything else as JSON. An undefined header is left out. */
  async send(method: string, path: string, content?: unknown, overrides: HeaderOverrides = {}): Promise<Answer> {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    const all = {
      "content-type": content === undefined ? undefined : "application/json",
      ...(await this.headers()),
      ...overrides,
    };
    const response = await fetch(this.url + path, {
      method,
      headers: Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined),
      body: isRaw ? content : JSON.stringify(content),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    const answer = {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(`${bytes}`) : undefined,
    };
    this.#check(method, path, answer);
    return answer;
  }

  get(path: string, headers?: HeaderOverrides): Promise<Answer> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, content?: unknown, headers?: HeaderOverrides): Promise<Answer> {
    return this.send("POST", path, content, headers);
  }

  put(path: string, content: unknown, headers?: HeaderOverrides): Promise<Answer> {
    return this.send("PUT", path, content, headers);
  }

  patch(path: string, content: unknown): Promise<Answer> {
    return this.send("PATCH", path, content);
  }

  delete(path: string): Promise<Answer> {
    return this.send("DELETE", path);
  }

  ingest(envelope: unknown): Promise<Answer> {
    return this.post("/ingest", envelope);
  }

  /** Such as `{ TRANSPORT: "DELIVERED", C5_C2: "PENDING" }`. */
  async legsOf(integrationId: string): Promise<Record<string, string>> {
    const { body } = await this.get(documentPath(integrationId));
    return Object.fromEntries((body.legs ?? []).map(({ leg, state }: { leg: string; state: string }) => [leg, state]));
  }

  /** Waits until no leg is pending, and gives the document. */
  async settled(integrationId: string): Promise<Answer["body"]> {
    const isSettled = ({ body }: Answer): boolean => body.legs?.every(({ rank }: { rank: number }) => rank > 0);
    return (await until(() => this.get(documentPath(integrationId)), isSettled)).body;
  }
}

export async function until<Value>(
  read: () => Promise<Value>,
  holds: (value: Value) => unknown,
  timeoutMs = 90_000,
): Promise<Value> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (holds(value)) return value;
    if (Date.now() > deadline)
      throw new Error(`Still waiting, with ${JSON.stringify((value as Answer)?.body ?? value)}`);
    await setTimeout(100);
  }
}
