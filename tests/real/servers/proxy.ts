import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LOOPBACK } from "./ports.ts";

export interface Proxy {
  /** The given URL, through the proxy. */
  readonly url: string;
  /** The connections that are open stop forwarding for ever, and neither end hears when the other leaves. */
  silence(): void;
  /** While true, new connections are accepted and get no answer. */
  isDeaf: boolean;
  close(): void;
}

/** A TCP proxy in front of a server on loopback. */
export async function startProxy(url: string): Promise<Proxy> {
  const sockets: Socket[] = [];
  const server = createServer({ allowHalfOpen: true }, (near) => {
    sockets.push(near.on("error", () => {}));
    if (proxy.isDeaf) return;
    const far = connect({ host: LOOPBACK, port: Number(new URL(url).port), allowHalfOpen: true });
    sockets.push(far.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const proxy: Proxy = {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    isDeaf: false,
    silence: () => {
      for (const socket of sockets) socket.unpipe().pause();
    },
    close: () => {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
