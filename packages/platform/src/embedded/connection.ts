import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";

// A message's first byte. The start-up message has no type, and begins with its length.
const [startUp, query, sync, terminate] = [0x00, 0x51, 0x53, 0x58];
const endsRequest = new Set([startUp, query, sync]);

/**
 * What node-postgres takes for a socket, leading straight into PGlite. PGlite asks for no password, so no real
 * socket is opened. It is handed whole requests, because it answers a part as though the request had ended.
 */
export class EmbeddedConnection extends Duplex {
  readonly #database: PGlite;
  readonly #request: Buffer[] = [];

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
    const type = message[0] ?? 0;
    if (type !== terminate) this.#request.push(message);
    // PGlite works on this thread: without a turn of the event loop, a backlog would starve every request.
    if (endsRequest.has(type)) setImmediate(() => this.#send().then(() => done(), done));
    else done();
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  async #send(): Promise<void> {
    const request = Buffer.concat(this.#request.splice(0));
    const answer: Buffer[] = [];
    // `execProtocolRaw` would also parse every row, and keep it for as long as the process lives.
    await this.#database.execProtocolRawStream(request, { onRawData: (bytes) => answer.push(Buffer.from(bytes)) });
    this.push(Buffer.concat(answer));
  }
}
