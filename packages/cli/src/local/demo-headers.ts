import { every, type Logger, logFailure, type Running } from "@falaj/platform";
import type { Credentials } from "./credentials.ts";
import type { DataFolder } from "./data-folder.ts";
import { tokenFor } from "./tokens.ts";

export const HEADERS_FILE = "demo.headers";

/** Keeps a fresh token in a file for `curl -H @file`, so that a first request needs no secret in its arguments. */
export async function keepDemoHeaders(
  folder: DataFolder,
  { tokenUrl, tenants: [demo] }: Credentials,
  log: Logger,
): Promise<Running> {
  const renew = async (): Promise<void> => {
    if (!demo) return;
    folder.write(
      HEADERS_FILE,
      `authorization: Bearer ${await tokenFor(tokenUrl, demo.client)}\nx-tenant-id: ${demo.id}\n`,
    );
  };
  // The demo client may have been revoked, which is no reason not to start.
  await renew().catch((error: unknown) => logFailure(log, error, `${HEADERS_FILE} could not be renewed`));
  return every(600_000, renew, log);
}
