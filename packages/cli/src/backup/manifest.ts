import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { productVersion } from "@falaj/platform";

export interface Manifest {
  readonly version: string;
  readonly takenAt: string;
  readonly database: "embedded" | "PostgreSQL";
  readonly hasDataFolder: boolean;
  /** That own a schema. A dump names its owners but does not make them. */
  readonly roles: readonly string[];
}

type Checksums = Record<string, string>;

/** What a backup's folder holds. */
export const parts = { manifest: "manifest.json", dump: "database.dump", dataFolder: "data" };

/** Written last, once all else is on the disk, so that a backup which was cut off is never taken for a whole one. */
export async function seal(folder: string, manifest: Manifest): Promise<void> {
  const sha256: Checksums = {};
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, file);
    if (!statSync(path).isFile()) continue;
    const handle = await open(path, "r+");
    await handle.sync().finally(() => handle.close());
    sha256[file.replaceAll(sep, "/")] = await sha256Of(path);
  }
  writeFileSync(join(folder, parts.manifest), `${JSON.stringify({ ...manifest, sha256 }, null, 2)}\n`, { flush: true });
}

/** Throws unless the backup is whole, unchanged, and not from a later release. */
export async function verify(folder: string): Promise<Manifest> {
  const file = join(folder, parts.manifest);
  if (!existsSync(file))
    throw new Error(`${folder} has no ${parts.manifest}: it is not a backup, or not a finished one.`);
  const { sha256, ...manifest }: Manifest & { sha256: Checksums } = JSON.parse(readFileSync(file, "utf8"));
  if (manifest.version.localeCompare(productVersion(), "en", { numeric: true }) > 0) {
    throw new Error(`The backup is from Falaj ${manifest.version}, and this is ${productVersion()}. Upgrade first.`);
  }
  for (const [name, expected] of Object.entries(sha256)) {
    const path = join(folder, name);
    if (!existsSync(path) || (await sha256Of(path)) !== expected) {
      throw new Error(`The backup is damaged: ${name} is missing or has changed. Nothing was restored.`);
    }
  }
  return manifest;
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
