import { deserialize, serialize } from "node:v8";

/**
 * Calls travel in V8's structured-clone format. It keeps bytes, and text that JSON or PostgreSQL would mangle, so a
 * handler sees over HTTP exactly what it sees in local mode.
 */
export const wire = {
  mediaType: "application/vnd.falaj.call",
  secretHeader: "x-service-secret",
  requestIdHeader: "x-request-id",
  /** From a replica that is stopping. It has done nothing, so another may be asked. */
  leavingStatus: 421,
  /** How long it says so before it closes its connections, which would cut off a call just then on its way. */
  leavingMs: 1000,
  encode: (value: unknown): Buffer => serialize(value),
  decode: (bytes: Uint8Array): unknown => deserialize(bytes),
};
