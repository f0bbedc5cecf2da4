import { expect, onTestFinished, test, vi } from "vitest";
import { aCertificateFor, aReceiver } from "../testing/receiver.ts";
import { createCourier } from "./courier.ts";

const { ca, tls } = await aCertificateFor("erp.example.ae");
const at = (origin, { port }) => ({ url: new URL(`${origin}:${port}/hook`), address: "127.0.0.1" });
const plain = (receiver) => at("http://127.0.0.1", receiver);

function aCourier(options = {}) {
  const courier = createCourier({ deadlineMs: 30_000, ...options });
  onTestFinished(courier.close);
  return courier;
}

test("the connection goes to the pinned address, speaks TLS for the target's name and is used again", async () => {
  const receiver = await aReceiver(undefined, tls);
  const courier = aCourier({ ca });
  for (const body of ["فاتورة", "{}"]) {
    expect(await courier.post(at("https://erp.example.ae", receiver), {}, body)).toEqual({ status: 200 });
  }
  const [first, second] = receiver.requests;
  expect(first).toMatchObject({
    path: "/hook",
    body: "فاتورة",
    headers: { host: `erp.example.ae:${receiver.port}`, "content-length": "12" },
  });
  expect(first.socket.servername).toBe("erp.example.ae");
  expect(second.socket).toBe(first.socket);
});

test("nothing is sent under a certificate for another name, though a connection to the address is open", async () => {
  const receiver = await aReceiver(undefined, tls);
  const courier = aCourier({ ca });
  await courier.post(at("https://erp.example.ae", receiver), {}, "{}");
  const reply = await courier.post(at("https://other.example.ae", receiver), {}, "{}");
  expect(reply.error).toContain("ERR_TLS_CERT_ALTNAME_INVALID");
  expect(receiver.requests).toHaveLength(1);
});

test("nothing is sent under a certificate from an unknown authority", async () => {
  const receiver = await aReceiver(undefined, tls);
  const reply = await aCourier().post(at("https://erp.example.ae", receiver), {}, "{}");
  expect(reply.error).toMatch(/UNABLE_TO_VERIFY|SELF_SIGNED/);
  expect(receiver.requests).toEqual([]);
});

test("a redirect is an answer, and is not followed", async () => {
  const receiver = await aReceiver((response) => response.writeHead(307, { location: "/elsewhere" }).end());
  expect(await aCourier().post(plain(receiver), {}, "{}")).toEqual({ status: 307 });
  expect(receiver.requests).toHaveLength(1);
});

test("a reply that never ends is cut off at the limit, and its status stands", async () => {
  const receiver = await aReceiver((response) => response.write("x".repeat(5000)));
  expect(await aCourier({ deadlineMs: 600_000 }).post(plain(receiver), {}, "{}")).toEqual({ status: 200 });
  await vi.waitFor(() => expect(receiver.requests[0].socket.destroyed).toBe(true));
});

test.each([
  ["silence", () => {}, /No answer within 0.05 seconds/, 50],
  ["a dropped connection", (response) => response.destroy(), /ECONNRESET/, 30_000],
  ["an answer that is not HTTP", (response) => response.socket.end("hello\r\n\r\n"), /HPE_/, 30_000],
  [
    "a switch of protocol",
    (response) => response.writeHead(101, { connection: "upgrade", upgrade: "x" }).end(),
    /closed/,
    30_000,
  ],
])("%s is a network error", async (_, answer, error, deadlineMs) => {
  const receiver = await aReceiver(answer);
  expect((await aCourier({ deadlineMs }).post(plain(receiver), {}, "{}")).error).toMatch(error);
});
