import { codeOf } from "@falaj/platform";
import { startSandboxIdentity } from "@falaj/sandbox/identity";
import { type Credentials, credentialsFile } from "./credentials.ts";
import type { DataFolder } from "./data-folder.ts";

/** The port is part of the issuer, so it is kept when it can be: tokens then outlive a restart. */
export function startIdentity(
  folder: DataFolder,
  audience: string,
  consoleUrl: () => readonly string[],
): ReturnType<typeof startSandboxIdentity> {
  const options = { dataDir: folder.path, audience, consoleUrl };
  const lastUrl = folder.readJson<Credentials>(credentialsFile)?.tokenUrl;
  return startSandboxIdentity({ ...options, port: lastUrl ? Number(new URL(lastUrl).port) : 0 }).catch(
    (error: unknown) => {
      if (codeOf(error) !== "EADDRINUSE") throw error;
      return startSandboxIdentity({ ...options, port: 0 });
    },
  );
}
