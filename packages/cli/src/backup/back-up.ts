import { cpSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { type Environment, productVersion } from "@falaj/platform";
import { credentialsFile } from "../local/credentials.ts";
import { DataFolder } from "../local/data-folder.ts";
import { embeddedDatabase, locationOf } from "./location.ts";
import { type Manifest, parts, seal } from "./manifest.ts";
import { dump, query } from "./postgres.ts";

type Contents = Omit<Manifest, "version" | "takenAt">;

export async function backUp(folder: string, env: Environment): Promise<Manifest> {
  const { dataDir, url } = locationOf(env);
  if (existsSync(folder)) throw new Error(`${folder} already exists. A backup goes into a new folder.`);
  if (resolve(folder).startsWith(resolve(dataDir) + sep)) throw new Error(`Put the backup outside ${dataDir}.`);
  mkdirSync(dirname(folder), { recursive: true });
  mkdirSync(folder, { mode: 0o700 });
  try {
    const takenAt = new Date().toISOString();
    const contents = url ? await copyPostgres(url, dataDir, folder) : await copyEmbedded(dataDir, folder);
    const manifest = { version: productVersion(), takenAt, ...contents };
    await seal(folder, manifest);
    return manifest;
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
}

async function copyEmbedded(dataDir: string, folder: string): Promise<Contents> {
  if (!existsSync(join(dataDir, embeddedDatabase))) {
    throw new Error(`${dataDir} holds no database. Set FALAJ_DATA_DIR to local mode's folder, or DATABASE_URL.`);
  }
  const release = await new DataFolder(dataDir).lock().catch((cause: unknown) => {
    throw new Error(
      `Falaj is running on ${dataDir}. Stop it first: the embedded database cannot be copied while in use.`,
      { cause },
    );
  });
  try {
    copyDataFolder(dataDir, folder);
  } finally {
    release();
  }
  return { database: "embedded", hasDataFolder: true, roles: [] };
}

async function copyPostgres(url: string, dataDir: string, folder: string): Promise<Contents> {
  const roles = await query(
    url,
    `SELECT DISTINCT pg_get_userbyid(nspowner) AS value FROM pg_namespace
     WHERE oid IN (SELECT relnamespace FROM pg_class WHERE relname = '_prisma_migrations') ORDER BY 1`,
  );
  if (roles.length === 0) throw new Error("The database of DATABASE_URL holds nothing of Falaj's.");
  await dump(url, join(folder, parts.dump));
  // A folder with an embedded database is another installation's.
  const hasDataFolder = existsSync(join(dataDir, credentialsFile)) && !existsSync(join(dataDir, embeddedDatabase));
  if (hasDataFolder) copyDataFolder(dataDir, folder);
  return { database: "PostgreSQL", hasDataFolder, roles };
}

function copyDataFolder(dataDir: string, folder: string): void {
  cpSync(dataDir, join(folder, parts.dataFolder), { recursive: true, dereference: true });
}
