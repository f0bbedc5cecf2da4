import { connect } from "node:net";
import { BEYOND_LIMITS, type Scanner, type Verdict } from "./scanner.ts";

const CHUNK_BYTES = 1024 * 1024;
const LONGEST_REPLY = 4096;
/** clamd gives up by itself after 120 s, and says so. */
const DEADLINE_MS = 130_000;

/** `address` is `host:port`. Each scan has its own connection, so a restarted clamd needs no recovery. */
export function clamdScanner(address: string, deadlineMs = DEADLINE_MS): Scanner {
  const { hostname, port } = new URL(`tcp://${address}`);
  const server = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port) };
  return {
    name: "clamd",
    scan: (bytes) =>
      instream(server, bytes, deadlineMs).then(verdictOf, (error: NodeJS.ErrnoException) =>
        unavailable(error.code ?? error.message),
      ),
  };
}

/** Resolves to clamd's reply, which ends with a NUL. */
function instream(server: { host: string; port: number }, bytes: Uint8Array, deadlineMs: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const socket = connect({ ...server, noDelay: true }).setEncoding("utf8");
    const deadline = setTimeout(() => socket.destroy(new Error(`no reply in ${deadlineMs} ms`)), deadlineMs);
    let reply = "";
    socket.on("data", (text: string) => {
      reply += text;
      if (reply.includes("\0")) resolve(reply.slice(0, reply.indexOf("\0")));
      if (reply.includes("\0") || reply.length > LONGEST_REPLY) socket.destroy();
    });
    socket.on("error", reject);
    socket.on("close", () => {
      clearTimeout(deadline);
      reject(new Error("it hung up"));
    });

    socket.write("zINSTREAM\0");
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      const chunk = bytes.subarray(start, start + CHUNK_BYTES);
      socket.write(lengthPrefix(chunk.length));
      socket.write(chunk);
    }
    socket.write(lengthPrefix(0));
  });
}

function lengthPrefix(length: number): Buffer {
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(length);
  return prefix;
}

/** Only the exact word of approval passes a file. */
function verdictOf(reply: string): Verdict {
  if (reply === "stream: OK") return { kind: "clean" };
  const signature = /^stream: (.+) FOUND$/.exec(reply)?.[1];
  if (signature?.startsWith(BEYOND_LIMITS)) return { kind: "beyond-limits", signature };
  return signature ? { kind: "infected", signature } : unavailable(reply);
}

function unavailable(cause: string): Verdict {
  return { kind: "unavailable", reason: `clamd gave no verdict: ${cause}` };
}
