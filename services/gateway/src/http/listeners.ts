import { isIPv4 } from "node:net";
import { codeOf, SettingsError } from "@falaj/platform";
import type { FastifyInstance } from "fastify";
import type { GatewaySettings } from "../gateway.ts";
import type { AppOptions } from "./app.ts";

/** Tokens and invoices never cross a network in the clear by accident. */
export function tlsOf({ host, tlsCertificate: cert, tlsKey: key, behindTlsProxy }: GatewaySettings): AppOptions["tls"] {
  if (cert && key) return { cert, key };
  if (cert || key) throw new SettingsError("FALAJ_TLS_CERT and FALAJ_TLS_KEY must be set together.");
  const isLoopback = host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
  if (isLoopback || behindTlsProxy) return undefined;
  throw new SettingsError(
    "FALAJ_HOST is not a loopback address. Set FALAJ_TLS_CERT and FALAJ_TLS_KEY, or FALAJ_BEHIND_TLS_PROXY=1 if a proxy ends TLS.",
  );
}

/** Returns the URL. */
export async function listen(app: FastifyInstance, host: string, port: number, portSetting: string): Promise<string> {
  try {
    return await app.listen({ host, port });
  } catch (cause) {
    if (codeOf(cause) !== "EADDRINUSE") throw cause;
    throw new SettingsError(`Port ${port} is in use. Set ${portSetting} to a free one.`, { cause });
  }
}

/** Lets the requests in hand end. A connection that stays open after its answer would otherwise hold up the stop. */
export async function drain(app: FastifyInstance): Promise<void> {
  const sweeper = setInterval(() => app.server.closeIdleConnections(), 50);
  await app.close().finally(() => clearInterval(sweeper));
}
