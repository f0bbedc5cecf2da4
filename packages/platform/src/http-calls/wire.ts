import { deserialize, serialize } from "node:v8";

/**
 * Calls travel in V8's structured-clone format. It keeps bytes, and text that JSON or PostgreSQL would mangle, so a
 * handler sees over HTTP exactly what it sees in local mode.
 */
export const wire = {
  mediaType: "application/vnd.falaj.call",
  secretHeader: "x-service-secret",
  requestIdHeader: "x-request-id",
  encode: (value: unknown): Buffer => serialize(value),
  decode: (bytes: Uint8Array): unknown => deserialize(bytes),
};
