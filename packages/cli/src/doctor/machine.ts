import { once } from "node:events";
import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, resolve } from "node:path";
import {
  databaseSettings,
  type Environment,
  gatewayAddresses,
  localSettings,
  optional,
  productPath,
  productVersion,
  readSettings,
  workerPath,
} from "@falaj/platform";
import { chromiumSettings, findChromium } from "@falaj/platform/chromium";
import { query } from "../backup/postgres.ts";
import { type Diagnosis, note, ok, problem } from "./check.ts";

const LITTLE_SPACE = 1e9;

export function installation(): Diagnosis {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    return problem(`Falaj needs Node 20.19 or later, and this is ${process.version}.`);
  const missing = [workerPath("validator"), productPath("packages/platform/generated")].find(
    (path) => !existsSync(path),
  );
  return missing
    ? problem(`${missing} is missing. Install Falaj again.`)
    : ok(`Falaj ${productVersion()} on Node ${process.versions.node}.`);
}

export function dataFolder(env: Environment): Diagnosis {
  const folder = resolve(readSettings(localSettings, env).dataDir);
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  const stats = statSync(existing);
  if (!stats.isDirectory()) return problem(`${existing} is a file. Set FALAJ_DATA_DIR to a folder.`);
  accessSync(existing, constants.W_OK);
  const { bavail, bsize } = statfsSync(existing);
  const space = `${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
  if (bavail * bsize < LITTLE_SPACE) return note(`${folder} has only ${space}.`);
  if (existing !== folder) return ok(`${folder} will be made at the first start, with ${space}.`);
  const isShared = process.platform !== "win32" && (stats.mode & 0o077) !== 0;
  return isShared ? note(`Other users may look into ${folder}. Run chmod 700 on it.`) : ok(`${folder}, with ${space}.`);
}

export async function database(env: Environment): Promise<Diagnosis> {
  const { url } = readSettings({ url: optional(databaseSettings.url) }, env);
  if (!url)
    return ok("Embedded. It survives a crash, but may not survive a power cut: for real invoices, set DATABASE_URL.");
  const [version] = await query(url, "SELECT current_setting('server_version') AS value");
  return ok(`PostgreSQL ${version} answers.`);
}

export async function browser(env: Environment): Promise<Diagnosis> {
  const found = await findChromium(readSettings(chromiumSettings, env).chromium);
  return found.kind === "found" ? ok(`Printed by ${found.path}.`) : note(found.advice);
}

export async function ports(env: Environment): Promise<Diagnosis> {
  const wanted = { port: gatewayAddresses.port, opsPort: gatewayAddresses.opsPort };
  const values = readSettings(wanted, env);
  for (const key of ["port", "opsPort"] as const) {
    if (!(await isFree(values[key])))
      return problem(`Port ${values[key]} is taken. Set ${wanted[key].name} to another.`);
  }
  return ok(`${values.port} and ${values.opsPort} are free. Falaj is not running: start it with \`falaj start\`.`);
}

function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  return once(server, "listening").then(
    () => Boolean(server.close()),
    () => false,
  );
}
