import { tokenUrlOf } from "@falaj/identity";
import { isTestNetwork } from "@falaj/peppol";
import { productVersion } from "@falaj/platform";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import type { Gateway } from "../gateway.ts";
import type { Served } from "../http/index.ts";
import { openApiOf } from "./openapi.ts";

/** Serves an app's contract at `/docs-json`, and a page for trying it at `/docs` and `/reference`. */
export async function serveReference(
  app: FastifyInstance,
  routes: readonly Served[],
  title: string,
  { network, env, settings }: Pick<Gateway, "network" | "env" | "settings">,
): Promise<void> {
  const testNote = isTestNetwork(env)
    ? " **This is a test network: nothing reaches a real buyer or the tax authority.**"
    : "";
  const note =
    network === "sandbox"
      ? " **This is a sandbox: nothing reaches the Peppol network or the tax authority.**"
      : testNote;
  const description = `A gateway for UAE electronic invoicing (Peppol PINT-AE).${note}\n\nTo generate a client, use \`/docs-json?uploads=binary\`.`;
  const declared = routes.map(({ route }) => route);
  const options = {
    info: { title, description, version: productVersion() },
    tokenUrl: tokenUrlOf(settings.issuer),
  };
  const document = openApiOf(declared, options);
  let forGenerators: typeof document | undefined;
  app.get<{ Querystring: { uploads?: unknown } }>("/docs-json", async ({ query }) => {
    if (query.uploads !== "binary") return document;
    forGenerators ??= openApiOf(declared, { ...options, binaryUploads: true });
    return forGenerators;
  });
  await app.register(swagger, { mode: "static", specification: { document: document as never } });
  for (const routePrefix of ["/docs", "/reference"]) {
    const page = { routePrefix, theme: { title }, uiConfig: { layout: "BaseLayout", deepLinking: true } };
    await app.register(async (scope) => scope.register(swaggerUi, page));
  }
}
