import { randomInt } from "node:crypto";
import { connect, createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";

const givenOut = new Set<number>();

/** From below the ephemeral range, so that no outgoing connection takes the port while its server restarts. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  if (givenOut.has(port)) return freePort();
  givenOut.add(port);
  const isFree = await new Promise<boolean>((resolve) => {
    const probe = createServer().once("error", () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
  return isFree ? port : freePort();
}

/** Sends the bytes and gives the first that come back. */
export function exchange(port: number, request: Uint8Array | string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const socket = connect({ host: LOOPBACK, port, timeout: 2000 }, () => socket.write(request));
    socket.once("data", (answer) => {
      resolve(answer);
      socket.destroy();
    });
    socket.once("timeout", () => socket.destroy());
    socket.once("error", reject);
    socket.once("close", () => reject(new Error(`Port ${port} gave no answer.`)));
  });
}
