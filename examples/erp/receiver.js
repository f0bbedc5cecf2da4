import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { verifyCallback } from "falaj/client";

/** The ERP's callback endpoint. */
export class Receiver extends EventEmitter {
  secret;
  /** By tenant and id. A real ERP has a table with that key, and commits to it before it answers. */
  #events = new Map();
  #server = createServer((request, response) => {
    this.#accept(request).then(
      (status) => response.writeHead(status).end(),
      () => response.writeHead(503).end(),
    );
  });

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}/callbacks`;
  }

  /** An event may come twice, and be of a type that did not exist when this was written. Both get a 2xx. */
  async #accept(request) {
    const verdict = verifyCallback({ body: await buffer(request), headers: request.headers, secret: this.secret });
    if (!verdict.valid) return 401;
    const { event } = verdict;
    const key = `${event.tenantId} ${event.id}`;
    if (!this.#events.has(key)) {
      this.#events.set(key, event);
      console.log(`${event.integrationId} callback: ${event.type}`);
      this.emit("event");
    }
    return 204;
  }

  async until(integrationId, types) {
    const isAwaited = (event) => event.integrationId === integrationId && types.includes(event.type);
    while (![...this.#events.values()].some(isAwaited)) await once(this, "event");
  }

  close() {
    this.#server.close();
  }
}
