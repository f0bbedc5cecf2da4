import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isTestNetwork } from "@falaj/peppol";
import { productPath } from "@falaj/platform";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import type { Gateway } from "../gateway.ts";
import { HttpError } from "../http/index.ts";

const base = "/console/";

/** The console talks to the gateway and to the identity provider, and loads nothing that the gateway did not serve. */
function policyOf(issuer: string, nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    `connect-src 'self' ${new URL(issuer).origin}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** The ops listener's API has no route for a visitor, so what the sign-in page must know comes with the console. */
export function serveOperatorConsole(ops: FastifyInstance, { settings, network, env }: Gateway): Promise<void> {
  const installation = { issuer: settings.issuer, network, testNetwork: isTestNetwork(env) };
  ops.get(`${base}installation.json`, (_request, reply) =>
    reply.header("cache-control", "no-store").send(installation),
  );
  return serveConsole(ops, settings.issuer, "operator.html");
}

/** Serves a built console. It finds its own pages, so every path but an asset's gets the same HTML. */
export async function serveConsole(app: FastifyInstance, issuer: string, file = "index.html"): Promise<void> {
  const folder = productPath("dist", "console");
  const page = existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8") : undefined;

  for (const path of ["/", "/console"]) app.get(path, (_request, reply) => reply.redirect(base));
  app.get(`${base}*`, (_request, reply) => {
    if (!page) throw new HttpError(404, "The console has not been built. Run npm run build.");
    const nonce = randomBytes(16).toString("base64");
    return reply
      .headers({ "content-security-policy": policyOf(issuer, nonce), "cache-control": "no-store" })
      .type("text/html; charset=utf-8")
      .send(page.replaceAll("__NONCE__", nonce));
  });
  if (!page) return;
  // An asset's name holds a hash of its content.
  const assets = { root: join(folder, "assets"), prefix: `${base}assets/`, immutable: true, maxAge: "1y" };
  await app.register(fastifyStatic, { ...assets, decorateReply: false });
}
