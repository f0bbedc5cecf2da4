import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `handle` gets `{url, method, headers, body}` and the response. */
export async function localServer(handle) {
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    handle({ url, method, headers, body: await buffer(request) }, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}
