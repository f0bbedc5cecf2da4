// Falaj's AS4 code with nothing around it, as the harness runs phase4. It receives, and sends when it is told to.
import { X509Certificate } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import {
  capabilityOf,
  type Recipient,
  reachOf,
  readKeys,
  receiveMessage,
  routingOf,
  sendMessage,
} from "@falaj/peppol/as4";
import { INVOICE_TYPES, readSbdh, type Sbdh } from "@falaj/ubl/sbdh";
import { copyOf, timeEach } from "./load.ts";
import { serve } from "./serve.ts";

export interface SendOrder {
  readonly envelope: string;
  readonly url: string;
  readonly certificate: string;
  readonly count: number;
}

const reach = reachOf({ zone: "", testSmp: "http://127.0.0.1" });
const keys = readKeys(process.env, reach).accessPoint;
const capabilities = INVOICE_TYPES.map(capabilityOf);
const forgetful: Recipient = { capabilitiesOf: async () => capabilities, store: async () => true };

function sendMany({ envelope, url, certificate, count }: SendOrder): Promise<number> {
  const sbdh = readSbdh(envelope) as Sbdh;
  const routing = routingOf(sbdh);
  const endpoint = { address: url, certificate: new X509Certificate(certificate) };
  return timeEach(Array.from({ length: count }), async () => {
    // phase4 checks the receiver's certificate for each message, and so does the product.
    if ((await keys.trust.check(endpoint.certificate)).kind !== "trusted") throw new Error("An untrusted receiver.");
    const gzipped = await promisify(gzip)(copyOf(envelope, sbdh.instanceId));
    const message = { routing, gzipped, signal: AbortSignal.timeout(60_000) };
    const result = await sendMessage(reach, keys.credentials[0], endpoint, message);
    if (result.kind !== "delivered") throw new Error(result.reason);
  });
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: SendOrder) => process.send?.(await sendMany(order)));
process.send?.((await serve((request) => receiveMessage(request, keys, forgetful))).url);
