import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { HttpBody } from "@falaj/as4";

export async function serve(
  answer: (request: HttpBody) => Promise<HttpBody>,
): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", async () => {
      const reply = await answer({ contentType: request.headers["content-type"] ?? "", body: Buffer.concat(chunks) });
      response.setHeader("content-type", reply.contentType).end(reply.body);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/as4`, server };
}
