import type { ErrorBody } from "@falaj/contracts";
import type { Violation } from "@falaj/invoice";
import type { Answer, Input, Operation } from "./routes.ts";

/** The API's answer to a request that it did not carry out. */
export class Refusal extends Error {
  readonly status: number;
  readonly violations: readonly Violation[];
  readonly requestId: string | undefined;

  constructor(status: number, body: Partial<ErrorBody & { violations: Violation[] }>) {
    super(body.message);
    this.status = status;
    this.violations = body.violations ?? [];
    this.requestId = body.requestId;
  }
}

export function violationsIn(error: unknown): readonly Violation[] {
  return error instanceof Refusal ? error.violations : [];
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof Refusal && error.status === status;
}

export interface Caller {
  headers(): Promise<Record<string, string>>;
  /** Whether it got a new token. */
  renew(): Promise<boolean>;
}

let caller: Caller | undefined;

export function callAs(signedIn: Caller): void {
  caller = signedIn;
}

export async function request<O extends Operation>(operation: O, input: Input<O> = {}): Promise<Answer<O>> {
  const response = await send(operation, input);
  return (response.status === 204 ? undefined : response.json()) as Answer<O>;
}

export async function requestWithTag<O extends Operation>(
  operation: O,
  input: Input<O>,
): Promise<{ answer: Answer<O>; etag: string }> {
  const response = await send(operation, input);
  return { answer: await response.json(), etag: response.headers.get("etag") ?? "" };
}

export async function requestFile<O extends Operation>(operation: O, input: Input<O> = {}): Promise<Blob> {
  return (await send(operation, input)).blob();
}

/** A link cannot carry a token, so the file is fetched and then handed to the browser. */
export async function download<O extends Operation>(name: string, operation: O, input: Input<O> = {}): Promise<void> {
  saveFile(name, await requestFile(operation, input));
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function send<O extends Operation>(operation: O, input: Input<O>, mayRenew = true): Promise<Response> {
  const [method, path = ""] = operation.split(" ");
  const { params, query, body, file, accept = "*/*", ifMatch, isNew } = input;
  const type = file?.type ?? (body === undefined ? undefined : "application/json");
  const response = await fetch(urlOf(path, params, query), {
    method,
    headers: {
      ...(await caller?.headers()),
      accept,
      ...(type && { "content-type": type }),
      ...(ifMatch && { "if-match": ifMatch }),
      ...(isNew && { "if-none-match": "*" }),
    },
    body: file ?? JSON.stringify(body),
  });
  if (response.ok) return response;
  if (response.status === 401 && mayRenew && (await caller?.renew())) return send(operation, input, false);
  if (response.status !== 429) throw new Refusal(response.status, await response.json().catch(() => ({})));
  await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get("retry-after")) || 1)));
  return send(operation, input, mayRenew);
}

function urlOf(path: string, params: unknown, query: unknown): string {
  const values = new Map(Object.entries(params ?? {}));
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values.get(name))));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `${filled}?${new URLSearchParams(given as string[][])}` : filled;
}
