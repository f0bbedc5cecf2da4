import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LOOPBACK } from "./ports.ts";

export interface TcpProxy {
  /** The given URL, through the proxy. */
  readonly url: string;
  /** The URL whose port new connections are passed to. */
  target: string;
  /** While true, new connections are accepted and get no answer. */
  isDeaf: boolean;
  /** The connections that are open stop forwarding for ever, and neither end hears when the other leaves. */
  silence(): void;
  /** Goes silent and deaf in the middle of what a client sends: `text` is the last that the server gets. */
  cutAt(text: string): Promise<void>;
  /** Goes silent and deaf as soon as the server has got a whole request with `text` in it. */
  cutAfter(text: string): Promise<void>;
  /** Closes the connections that are open. */
  reset(): void;
  close(): void;
}

/** A TCP proxy in front of a server on loopback. */
export async function startProxy(url: string): Promise<TcpProxy> {
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let tripwire: { text: string; isWhole: boolean; resolve(): void } | undefined;

  const keep = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on("error", () => {}).once("close", () => sockets.delete(socket));
  };
  const forward = (from: Socket, to: Socket): void => {
    from.pipe(to);
    from.once("error", () => silenced.has(from) || to.destroy());
  };
  const trip = (chunk: Buffer, far: Socket): void => {
    if (!tripwire || !chunk.includes(tripwire.text)) return;
    const { text, isWhole, resolve } = tripwire;
    tripwire = undefined;
    far.write(isWhole ? chunk : chunk.subarray(0, chunk.indexOf(text) + text.length));
    // The pipe is about to write the same chunk.
    far.cork();
    proxy.isDeaf = true;
    proxy.silence();
    resolve();
  };
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    keep(near);
    if (proxy.isDeaf) return;
    const port = Number(new URL(proxy.target).port);
    const far = keep(connect({ host: LOOPBACK, port, allowHalfOpen: true, noDelay: true }));
    near.on("data", (chunk) => trip(chunk, far));
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, LOOPBACK), "listening");

  const cut = (text: string, isWhole: boolean): Promise<void> =>
    new Promise((resolve) => {
      tripwire = { text, isWhole, resolve };
    });
  const proxy: TcpProxy = {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    target: url,
    isDeaf: false,
    silence: () => {
      for (const socket of sockets) silenced.add(socket.unpipe().pause());
    },
    cutAt: (text) => cut(text, false),
    cutAfter: (text) => cut(text, true),
    reset: () => {
      for (const socket of sockets) socket.destroy();
    },
    close: () => {
      server.close();
      proxy.reset();
    },
  };
  return proxy;
}
