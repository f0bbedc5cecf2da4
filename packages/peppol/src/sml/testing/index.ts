import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { TLSSocket } from "node:tls";
import { element, localNameOf, parseXml } from "@falaj/xml";
import { envelopeOf, LOCATOR, SOAP } from "../soap.ts";
import { aCredential } from "./certificates.ts";
import { apply, type Fault, type Register } from "./register.ts";

export { aCredential };

export interface StandInSml extends Register {
  /** These two are for `smlClient`. */
  readonly url: string;
  readonly ca: string;
  /** `operation` is the name of the element in the SOAP body. */
  readonly requests: { path: string; action: string; operation: string; body: string; answer: string }[];
  /** `off` drops connections, `failing` answers an internal error, and `losing-answers` acts but then hangs up. */
  mode: "on" | "off" | "failing" | "losing-answers";
  stop(): Promise<void>;
}

const STATUS = { BadRequest: 400, Unauthorized: 401, NotFound: 404, InternalError: 500 };

/** An SML on loopback. It takes a client certificate from any issuer, but hangs up on a client without one. */
export async function standInSml(): Promise<StandInSml> {
  const tls = await aCredential("Stand-in SML");
  const server = createServer({ ...tls, requestCert: true, rejectUnauthorized: false });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sml: StandInSml = {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/edelivery-sml`,
    ca: tls.cert,
    smps: new Map(),
    owners: new Map(),
    migrationKeys: new Map(),
    certificateChanges: [],
    requests: [],
    mode: "on",
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  server.on("request", async (request, response) => {
    const fingerprint = (request.socket as TLSSocket).getPeerCertificate().fingerprint256;
    const body = await text(request).catch(() => "");
    const content = body && parseXml(body).child(`${SOAP}Body`)?.children[0];
    if (!content || !fingerprint || sml.mode === "off") return response.destroy();
    const fault: Fault | undefined =
      sml.mode === "failing" ? ["InternalError", "[ERR-105] Internal error."] : apply(sml, content, fingerprint);
    const answer = fault ? faultEnvelope(fault) : envelopeOf();
    const action = String(request.headers.soapaction);
    sml.requests.push({ path: request.url ?? "", action, operation: localNameOf(content.name), body, answer });
    if (sml.mode === "losing-answers") return response.destroy();
    return response.writeHead(fault ? STATUS[fault[0]] : 200, { "content-type": "text/xml" }).end(answer);
  });
  return sml;
}

function faultEnvelope([kind, message]: Fault): string {
  const fault = element(`${SOAP}Fault`, [
    element("faultcode", "soap:Server"),
    element("faultstring", message),
    element("detail", [element(`${LOCATOR}${kind}Fault`, [element(`${LOCATOR}FaultMessage`, message)])]),
  ]);
  // The fault code's prefix has to be declared.
  return envelopeOf(fault).replace("<Envelope", `<Envelope xmlns:soap="${SOAP.slice(1, -1)}"`);
}
