import type { Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Server as TlsServer } from "node:tls";

/** How long a stop waits for a client that is still sending its request or taking its answer. */
const SECONDS_AT_STOP = 5;

interface Connection {
  /** The bytes that the system had taken from us at the last look. */
  taken: number;
  stalledSeconds: number;
  secondsSinceStop: number;
  handlers: number;
  readonly whenClosed: Set<() => void>;
}

/** Ends connections that would hold memory for ever, or hold up a stop. Node only times the arrival of a request. */
export class Connections {
  readonly #open = new Map<Socket, Connection>();
  readonly #stallSeconds: number;

  constructor(server: Server, stallSeconds: number) {
    this.#stallSeconds = stallSeconds;
    server.on(server instanceof TlsServer ? "secureConnection" : "connection", (socket) => this.#watch(socket));
    // Counting looks, not the clock, blames no client for a time in which this process was too busy to write.
    const timer = setInterval(() => this.#look(!server.listening), 1000).unref();
    server.once("close", () => clearInterval(timer));
  }

  /** Calls back once. Node tells an answer nothing of a lost connection while it waits behind a pipelined one. */
  whenAnsweredOrLost(socket: Socket, response: ServerResponse, callback: () => void): void {
    const waiting = this.#open.get(socket)?.whenClosed;
    const once = (): void => void (waiting?.delete(once) && callback());
    if (!waiting) callback();
    waiting?.add(once);
    response.once("close", once);
  }

  /** A stop does not cut a connection whose handler is at work. */
  async handling<Result>(socket: Socket, work: () => Promise<Result>): Promise<Result> {
    const connection = this.#open.get(socket) ?? { handlers: 0 };
    connection.handlers++;
    return work().finally(() => connection.handlers--);
  }

  #watch(socket: Socket): void {
    const whenClosed = new Set<() => void>();
    this.#open.set(socket, { taken: 0, stalledSeconds: 0, secondsSinceStop: 0, handlers: 0, whenClosed });
    socket.once("close", () => {
      this.#open.delete(socket);
      for (const callback of whenClosed) callback();
    });
  }

  #look(isStopping: boolean): void {
    for (const [socket, connection] of this.#open) {
      const taken = socket.bytesWritten - socket.writableLength;
      const isStalled = socket.writableLength > 0 && taken === connection.taken;
      connection.taken = taken;
      connection.stalledSeconds = isStalled ? connection.stalledSeconds + 1 : 0;
      connection.secondsSinceStop = isStopping && connection.handlers === 0 ? connection.secondsSinceStop + 1 : 0;
      if (connection.stalledSeconds >= this.#stallSeconds || connection.secondsSinceStop > SECONDS_AT_STOP) {
        socket.destroy();
      }
    }
  }
}
