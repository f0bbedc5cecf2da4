import { type Environment, isSameSecret, type Logger, logFailure, readSettings } from "@falaj/platform";
import { fastify } from "fastify";
import { bridgeSettings, webhookSecrets } from "../settings.ts";
import { webhookFor, webhookSender } from "../webhooks.ts";

export interface Bridge {
  readonly url: string;
  stop(): Promise<void>;
}

/** In base64, and with its id, an envelope of this size still fits the gateway's 20 MiB. */
const LARGEST_ENVELOPE = 15 * 1024 * 1024 - 1024;

/**
 * phoss-ap forwards what it receives unsigned, to one address. The bridge signs it and passes it to the right
 * webhook. It stores nothing, so it reports success only once the gateway has.
 */
export async function startBridge(env: Environment, log: Logger): Promise<Bridge> {
  const { inbound, mls } = webhookSecrets;
  const { host, port, token, gatewayUrl, ...secrets } = readSettings({ ...bridgeSettings, inbound, mls }, env);
  const gateway = webhookSender(gatewayUrl, secrets);
  const app = fastify({ bodyLimit: LARGEST_ENVELOPE, requestTimeout: 60_000 });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  app.addHook("onRequest", async ({ headers }, reply) => {
    if (isSameSecret(String(headers["x-token"]), token)) return;
    return reply.code(401).send({ errorMessage: "X-Token is missing or wrong." });
  });

  app.post<{ Body: Buffer | undefined }>("/", async ({ headers, body }, reply) => {
    const backendTxId = headers["x-sbdh-instance-id"];
    if (!backendTxId || !body?.length) {
      return reply.code(400).send({ errorMessage: "Send the envelope, and its id in X-SBDH-Instance-ID." });
    }
    try {
      const { webhook, content } = webhookFor(String(backendTxId), body);
      await gateway.post(webhook, content);
      return { countryCodeC4: "AE" };
    } catch (error) {
      logFailure(log, error, "envelope not forwarded", { backendTxId });
      return reply.code(503).send({ errorMessage: "The gateway has not stored the envelope. Forward it again." });
    }
  });

  return { url: await app.listen({ host, port }), stop: () => app.close().then(gateway.close) };
}
