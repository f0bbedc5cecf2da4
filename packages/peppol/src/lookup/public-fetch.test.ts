import { once } from "node:events";
import { createServer } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { peppolDirectory } from "./directory.ts";
import { publicFetch, publicLookup } from "./public-fetch.ts";

test("an SMP whose name leads to an address that is not public gets no connection", async () => {
  const onConnection = vi.fn((socket) => socket.destroy());
  const server = createServer(onConnection).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const record = { service: "Meta:SMP", regexp: `!.*!https://localhost:${server.address().port}!` };
  const { lookUp } = peppolDirectory({
    zone: "sml.example",
    resolve: async () => [record],
    get: publicFetch(async () => ["127.0.0.1"]),
  });

  expect(await lookUp("0235:1234567890")).toEqual({
    kind: "no-answer",
    reason: "localhost resolves to an address that is not public IPv4.",
  });
  expect(onConnection).not.toHaveBeenCalled();
});

// Only the look-up is called: nothing connects to this address.
test("a public address is given in the form that the socket asks for", async () => {
  const lookup = promisify(publicLookup(async () => ["94.200.0.10"]));
  expect(await lookup("smp.example", {})).toBe("94.200.0.10");
  expect(await lookup("smp.example", { all: true })).toEqual([{ address: "94.200.0.10", family: 4 }]);
});
