import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";

const messageTypes = { query: 0x51, sync: 0x53, terminate: 0x58 };

/**
 * What node-postgres takes for a socket, leading straight into PGlite. PGlite asks for no password, so no real
 * socket is opened. It is handed whole requests, because it answers a part as though the request had ended.
 */
export class EmbeddedConnection extends Duplex {
  readonly #database: PGlite;
  #request: Buffer[] = [];

  constructor(database: PGlite) {
    super();
    this.#database = database;
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  /** node-postgres writes one message at a time. */
  override _write(message: Buffer, _encoding: BufferEncoding, done: (error?: Error) => void): void {
    const type = message[0];
    if (type === messageTypes.terminate) return done();
    this.#request.push(message);
    const isStartup = type === 0;
    if (!isStartup && type !== messageTypes.query && type !== messageTypes.sync) return done();
    const request = Buffer.concat(this.#request.splice(0));
    // PGlite works on this thread: without a turn of the event loop, a backlog would starve every request.
    setImmediate(() => this.#send(request).then(() => done(), done));
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  async #send(request: Buffer): Promise<void> {
    this.push(Buffer.from(await this.#database.execProtocolRaw(request)));
  }
}
