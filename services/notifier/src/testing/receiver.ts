import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";

/** A loopback server that records what it is sent, and stops with the test. */
export async function aReceiver(answer = (response, _request) => response.end(), tls?) {
  const requests = [];
  const server = tls ? https.createServer(tls) : http.createServer();
  server.on("request", async (incoming, response) => {
    const { url, headers, socket } = incoming;
    const request = { path: url, headers, socket, body: await text(incoming) };
    requests.push(request);
    answer(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/hook`, requests, stop };
}

/** A new certificate authority, and a certificate from it for the host. */
export async function aCertificateFor(hostname) {
  const options = { keyType: "ec", algorithm: "sha256" };
  const authority = await generate([{ name: "commonName", value: "Test authority" }], {
    ...options,
    extensions: [{ name: "basicConstraints", cA: true }],
  });
  const issued = await generate([{ name: "commonName", value: hostname }], {
    ...options,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: hostname }] }],
  });
  return { ca: authority.cert, tls: { key: issued.private, cert: issued.cert } };
}
