import { setTimeout } from "node:timers/promises";

/** Text is sent as it is, and anything else as JSON. */
export type Send = (method: string, path: string, body?: object | string, headers?: object) => Promise<unknown>;

/** For seeding, where a 409 only says that an earlier run came this far. */
export function session(url: string, token: string, tenantId = ""): Send {
  const common = { authorization: `Bearer ${token}`, "content-type": "application/json", "x-tenant-id": tenantId };
  return async function send(method, path, body, headers) {
    const answer = await fetch(url + path, {
      method,
      headers: { ...common, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    if (answer.ok || answer.status === 409) return answer.json();
    if (answer.status !== 429) throw new Error(`${method} ${path} answered ${answer.status}: ${await answer.text()}`);
    await setTimeout(1000);
    return send(method, path, body, headers);
  };
}
