import { deserialize, serialize } from "node:v8";
import { Unavailable } from "../outage.ts";

/**
 * Calls travel in V8's structured-clone format. It keeps bytes, and text that JSON or PostgreSQL would mangle, so a
 * handler sees over HTTP exactly what it sees in local mode.
 */
export const wire = {
  mediaType: "application/vnd.falaj.call",
  secretHeader: "x-service-secret",
  requestIdHeader: "x-request-id",
  /** Whose turn the call takes. It grants nothing. */
  turnHeader: "x-on-behalf-of",
  /** From a replica that is stopping. It has done nothing, so another may be asked. */
  leavingStatus: 421,
  /** How long it says so before it closes its connections, which would cut off a call just then on its way. */
  leavingMs: 1000,
  /** From the plain listener of a service that takes calls only over TLS. */
  plainRefusedStatus: 426,
  encode: (value: unknown): Buffer => serialize(value),
  decode: (bytes: Uint8Array): unknown => {
    try {
      return deserialize(bytes);
    } catch (cause) {
      // Node reads what an older Node wrote, but not always the reverse. The work waits for the upgrade to end.
      throw new Unavailable("A call could not be read. Run every service on the same release of Node.", { cause });
    }
  },
};
