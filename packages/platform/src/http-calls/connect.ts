import { LRUCache } from "lru-cache";
import { buildConnector } from "undici";
import { codeOf, isOutage, messageOf } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";

/** Nothing was sent, not even the secret. */
export class NotConnected extends Error {}

const LOG_EVERY_MS = 10_000;

/** Verifies a peer, and logs why one is not trusted. Callers learn only that the service is not answering. */
export function connectorFor(ca: string | undefined, log: Logger): buildConnector.connector {
  // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
  const connect = buildConnector({ timeout: 2000, ca, rejectUnauthorized: true });
  const logged = new LRUCache<string, true>({ max: 100, ttl: LOG_EVERY_MS });
  return (options, done) =>
    connect(options, (...outcome) => {
      const [cause] = outcome;
      if (!cause) return done(...outcome);
      const peer = `${options.hostname}:${options.port}`;
      if (options.protocol === "https:" && !isOutage(cause) && !logged.has(peer)) {
        logged.set(peer, true);
        log.error({ peer, reason: messageOf(cause) }, `no TLS connection: ${adviceFor(codeOf(cause) ?? "")}`);
      }
      done(new NotConnected(messageOf(cause), { cause }), null);
    });
}

function adviceFor(code: string): string {
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "the peer's certificate does not name the host in its URL";
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/.test(code)) return "the peer's certificate, or its CA's, is out of date";
  if (/^(ERR_SSL_|EPROTO)/.test(code)) return "the handshake failed. Is the URL's port its FALAJ_SERVICE_TLS_PORT?";
  return "the peer's certificate is not from an authority in FALAJ_SERVICE_TLS_CA";
}
