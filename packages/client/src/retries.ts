import { setTimeout as pause } from "node:timers/promises";
import { type Answer, FalajError } from "./error.ts";

export interface Patience {
  /** Tries for each request, the first included. Default: 6. */
  readonly maxAttempts?: number;
  /** The wait before the second try, which then doubles. Default: 250. */
  readonly backoffMs?: number;
  /** For each try. Default: two minutes. */
  readonly timeoutMs?: number;
}

export interface Outgoing {
  readonly method: string;
  readonly headers?: Record<string, string>;
  readonly body?: string | Uint8Array;
  readonly signal?: AbortSignal;
  /** It might take effect twice, so it is sent again only after a 429, which says that nothing was done. */
  readonly isUnrepeatable?: boolean;
}

type Attempt = { answer: Answer; retryAfterMs: number } | { failure: string };

const LONGEST_BACKOFF_MS = 30_000;

/** Sends the identical request again after a 429, a 5xx or no answer. Gives the last answer, whatever its status. */
export async function fetchPatiently(url: URL, request: Outgoing, patience: Patience): Promise<Answer> {
  const { maxAttempts = 6, backoffMs = 250, timeoutMs = 120_000 } = patience;
  for (let attempts = 1; ; attempts++) {
    const attempt = await tryOnce(url, request, timeoutMs);
    const wasTurnedAway = "answer" in attempt && attempt.answer.status === 429;
    const isLast = attempts >= maxAttempts || (request.isUnrepeatable && !wasTurnedAway);
    if ("answer" in attempt && (isLast || !isPassing(attempt.answer.status))) return attempt.answer;
    if ("failure" in attempt && isLast) throw new FalajError(`${url.origin} gave no answer (${attempt.failure}).`);

    const backoff = Math.min(backoffMs * 2 ** (attempts - 1), LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2);
    const asked = "answer" in attempt ? attempt.retryAfterMs : 0;
    await pause(Math.max(backoff, asked), undefined, { signal: request.signal });
  }
}

function isPassing(status: number): boolean {
  return status === 429 || status >= 500;
}

async function tryOnce(url: URL, request: Outgoing, timeoutMs: number): Promise<Attempt> {
  // Node may collect an `AbortSignal.timeout` that only `AbortSignal.any` refers to, and it then never fires.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new Error(`timed out after ${timeoutMs} ms`)), timeoutMs);
  const signal = AbortSignal.any([deadline.signal, ...(request.signal ? [request.signal] : [])]);
  try {
    // A redirect would carry the secret or the invoice to an address that nobody chose.
    const response = await fetch(url, { ...request, signal, redirect: "manual" });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    const json: unknown = isJson ? JSON.parse(new TextDecoder().decode(bytes)) : undefined;
    return {
      answer: { status: response.status, headers: response.headers, bytes, json },
      retryAfterMs: retryAfterMsOf(response.headers),
    };
  } catch (error) {
    request.signal?.throwIfAborted();
    const { message, cause } = error as Error;
    return { failure: (cause instanceof Error && cause.message) || message };
  } finally {
    clearTimeout(timer);
  }
}

/** `Retry-After` holds seconds or a date. */
function retryAfterMsOf(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
