import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { clamdScanner } from "./clamd.ts";

/** The real clamd is in tests/real. This one misbehaves on demand. */
async function aDaemonThat(answer) {
  const server = createServer((socket) => socket.on("error", () => {}).once("data", () => answer(socket)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, scanner: clamdScanner(`127.0.0.1:${server.address().port}`, 1000) };
}

const file = Buffer.from("an invoice");

test("a reply that comes in pieces is read whole", async () => {
  const { scanner } = await aDaemonThat((socket) => socket.write("stream: Win.Test", () => socket.end("-1 FOUND\0")));
  expect(await scanner.scan(file)).toEqual({ kind: "infected", signature: "Win.Test-1" });
});

test("a file beyond clamd's limits is neither clean nor infected", async () => {
  const { scanner } = await aDaemonThat((socket) =>
    socket.end("stream: Heuristics.Limits.Exceeded.MaxScanSize FOUND\0"),
  );
  expect(await scanner.scan(file)).toEqual({
    kind: "beyond-limits",
    signature: "Heuristics.Limits.Exceeded.MaxScanSize",
  });
});

test.each([
  ["reports an error", (socket) => socket.end("INSTREAM size limit exceeded. ERROR\0")],
  ["says something else that ends in OK", (socket) => socket.end("not OK\0")],
  ["breaks off its approval", (socket) => socket.end("stream: OK")],
  ["resets the connection", (socket) => socket.resetAndDestroy()],
  ["talks without end", (socket) => socket.write("x".repeat(10_000))],
  ["stays silent", () => {}],
])("there is no verdict when clamd %s", async (_, answer) => {
  const { scanner } = await aDaemonThat(answer);
  expect((await scanner.scan(file)).kind).toBe("unavailable");
});

test("there is no verdict when clamd is down", async () => {
  const { scanner, server } = await aDaemonThat(() => {});
  await once(server.close(), "close");
  expect(await scanner.scan(file)).toEqual({ kind: "unavailable", reason: "clamd gave no verdict: ECONNREFUSED" });
});
