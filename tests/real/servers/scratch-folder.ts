import { chmod, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** For the servers' data and logs. Other users may pass through it, because under root PostgreSQL runs as nobody. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "falaj-real-"));
  await chmod(folder, 0o711);
  return folder;
}
