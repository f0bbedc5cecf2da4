import { createHash } from "node:crypto";

/** In lower-case hex. */
export function sha256Of(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}
