import { isIP } from "node:net";

const LONGEST_URL = 2048;
const LOOPBACK_TARGET = /^http:\/\/127\.0\.0\.1:\d+(\/|$)/;
const INTERNAL_NAME = /(^[^.]*|\.(localhost|localdomain|local|internal|intranet|private|corp|home|lan|arpa|onion))$/;
const DNS_NAME = /^(?=.{1,253}$)([a-z0-9_-]{1,63}\.)+[a-z0-9-]{1,63}$/;

export interface TargetPolicy {
  /** Admits `http://127.0.0.1:<port>`, for trying callbacks out against the sandbox. */
  readonly allowLoopback: boolean;
}

/** Says why a URL cannot be a target, by its text alone; undefined if it can. */
export function faultInUrl(text: string, policy: TargetPolicy): string | undefined {
  if (text.length > LONGEST_URL) return `The URL may have at most ${LONGEST_URL} characters.`;
  // The URL parser would drop or reinterpret these, and we would call another address than the one that we show.
  if (/[\s\\\p{Cc}\p{Cs}]/u.test(text)) return "The URL may not contain spaces, backslashes or control characters.";
  const url = /^\w+:\/\/[^/]/.test(text) ? URL.parse(text) : null;
  if (!url) return "Give an absolute URL, such as https://erp.example.com/callbacks.";
  if (/^\w+:\/\/[^/]*@/.test(text)) {
    return "The URL may not contain credentials. Verify each callback's signature instead.";
  }
  if (text.includes("#")) return "The URL may not have a fragment.";
  if (text.includes("?")) return "The URL may not have a query string.";
  if (policy.allowLoopback && LOOPBACK_TARGET.test(text)) return undefined;
  if (url.protocol !== "https:") return "The URL must begin with https://.";
  if (url.port !== "") return "The URL must use port 443.";
  return faultInHost(url.hostname.replace(/\.$/, ""));
}

function faultInHost(host: string): string | undefined {
  if (isIP(host) || host.startsWith("[")) return "The URL must name a host, not an IP address.";
  if (INTERNAL_NAME.test(host)) return `${host} is an internal or local name. The host must have public DNS.`;
  return DNS_NAME.test(host) ? undefined : `${host} is not a valid DNS name.`;
}
