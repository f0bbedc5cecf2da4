import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chown, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { containerServer } from "./container.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { Program } from "./program.ts";
import { installedFolder, type Probe, type Server, usesContainers } from "./server.ts";

const run = promisify(execFile);
const NOBODY = { uid: 65534, gid: 65534 };
const options = ["-c", "max_connections=300"];

export interface Postgres extends Server {
  /** The superuser's. */
  url: string;
}

export async function query<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query<Row>(sql)
    .then((result) => result.rows)
    .finally(() => client.end());
}

export async function postgresServer(folder: string): Promise<Postgres> {
  const port = await freePort();
  const password = randomBytes(16).toString("hex");
  const url = `postgresql://postgres:${password}@${LOOPBACK}:${port}/postgres`;
  const probe = (): Promise<unknown> => query(url, "SELECT 1");
  const server = usesContainers()
    ? await containerServer({
        service: "postgres",
        port: { container: 5432, host: port },
        command: ["postgres", ...options],
        env: { POSTGRES_PASSWORD: password },
        probe,
      })
    : await postgresProgram(folder, port, password, probe);
  return Object.assign(server, { url });
}

async function postgresProgram(folder: string, port: number, password: string, probe: Probe): Promise<Server> {
  const home = join(folder, "postgres");
  await mkdir(home);
  await writeFile(join(home, "password"), password);

  // PostgreSQL refuses to run as root, and no other user can read root's cache.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  let programs = installedFolder("postgres");
  if (user) {
    await run("cp", ["--archive", `${programs}/.`, home]);
    await chown(home, user.uid, user.gid);
    programs = home;
  }

  const env = { LD_LIBRARY_PATH: join(programs, "libraries") };
  const data = join(home, "data");
  const access = ["--username=postgres", `--pwfile=${home}/password`, "--auth=scram-sha-256"];
  await run(join(programs, "bin/initdb"), [...access, "--locale=C.UTF-8", "--no-sync", data], {
    ...user,
    cwd: home,
    env,
  });
  return new Program({
    command: join(programs, "bin/postgres"),
    args: ["-D", data, "-h", LOOPBACK, "-p", String(port), "-k", "", ...options],
    env,
    user,
    logFile: join(folder, "postgres.log"),
    probe,
    // SIGTERM would wait for every client to leave.
    stopSignal: "SIGINT",
    killsChildren: true,
  });
}
