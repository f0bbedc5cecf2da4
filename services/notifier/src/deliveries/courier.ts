import http from "node:http";
import https from "node:https";
import type { PinnedTarget } from "../targets/guard.ts";

export type Reply = { readonly status: number } | { readonly error: string };

export interface Courier {
  /** Never rejects, and never follows a redirect. */
  post(target: PinnedTarget, headers: Record<string, string>, body: string): Promise<Reply>;
  close(): void;
}

export interface CourierOptions {
  readonly deadlineMs?: number;
  /** Certificate authorities to trust in place of Node's own. */
  readonly ca?: string;
}

const LONGEST_REPLY_BYTES = 4096;
/** Under the five seconds after which common servers close an idle connection, so that we close it first. */
const IDLE_MS = 4000;

export function createCourier({ deadlineMs = 5000, ca }: CourierOptions = {}): Courier {
  const plain = new http.Agent({ keepAlive: true, timeout: IDLE_MS });
  const secure = new https.Agent({ keepAlive: true, timeout: IDLE_MS, ca });

  return {
    post({ url, address }, headers, body) {
      const options = {
        method: "POST",
        host: address,
        port: url.port,
        path: url.pathname,
        headers: { ...headers, host: url.host, "content-type": "application/json", "user-agent": "Falaj" },
      };
      // The connection goes to the checked address, while TLS verifies the target's own name.
      const request =
        url.protocol === "https:"
          ? https.request({ ...options, agent: secure, servername: url.hostname.replace(/\.$/, "") })
          : http.request({ ...options, agent: plain });
      return replyTo(request.end(body), deadlineMs);
    },
    close() {
      plain.destroy();
      secure.destroy();
    },
  };
}

/** The first thing to happen decides: once a status has come, nothing in the body can change it. */
function replyTo(request: http.ClientRequest, deadlineMs: number): Promise<Reply> {
  return new Promise((resolve) => {
    let reply: Reply | undefined;
    const deadline = setTimeout(() => {
      reply ??= { error: `No answer within ${deadlineMs / 1000} seconds.` };
      request.destroy();
    }, deadlineMs);

    request.on("response", (response) => {
      reply ??= { status: response.statusCode ?? 0 };
      discardBody(response);
    });
    request.on("error", (error: NodeJS.ErrnoException) => {
      reply ??= { error: `The connection failed: ${error.code ?? error.name}.` };
    });
    request.on("close", () => {
      clearTimeout(deadline);
      resolve(reply ?? { error: "The connection closed without an answer." });
    });
  });
}

/** A short body is read so that the connection can be used again. A long one is not worth that. */
function discardBody(response: http.IncomingMessage): void {
  let bytes = 0;
  response.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > LONGEST_REPLY_BYTES) response.destroy();
  });
}
