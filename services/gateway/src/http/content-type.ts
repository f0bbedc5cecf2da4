import type { IncomingHttpHeaders } from "node:http";
import type { Route } from "@falaj/contracts";

export const ANY_BYTES = "application/octet-stream";

/** Generated clients label every upload as plain bytes, so they name its real type in `?contentType=`. */
export function withNamedContentType(
  { body }: Route,
  headers: IncomingHttpHeaders,
  query: unknown,
): IncomingHttpHeaders {
  if (!body || !("bytes" in body) || headers["content-type"] !== ANY_BYTES) return headers;
  const { contentType } = query as { contentType?: unknown };
  const isHeaderValue = typeof contentType === "string" && /^[ -~]{1,1000}$/.test(contentType);
  return isHeaderValue ? { ...headers, "content-type": contentType } : headers;
}
