import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chown, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { containerServer } from "./container.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { Program } from "./program.ts";
import { installedFolder, type Server, usesContainers } from "./server.ts";

const execute = promisify(execFile);
const NOBODY = { uid: 65534, gid: 65534 };
const options = ["-c", "max_connections=300"];

export interface Postgres extends Server {
  /** The superuser's. */
  url: string;
}

export async function query<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  // The query fails too, if its server is killed.
  await client.on("error", () => {}).connect();
  return client
    .query<Row>(sql)
    .then((result) => result.rows)
    .finally(() => client.end());
}

export async function freeUrl(password = randomBytes(16).toString("hex")): Promise<string> {
  return `postgresql://postgres:${password}@${LOOPBACK}:${await freePort()}/postgres`;
}

export async function postgresServer(folder: string): Promise<Postgres> {
  const url = await freeUrl();
  const { port, password } = new URL(url);
  const server = usesContainers()
    ? await containerServer({
        service: "postgres",
        port: { container: 5432, host: Number(port) },
        command: ["postgres", ...options],
        env: { POSTGRES_PASSWORD: password },
        probe: () => query(url, "SELECT 1"),
      })
    : await postgresProgram(folder, url);
  return Object.assign(server, { url });
}

async function postgresProgram(folder: string, url: string): Promise<Server> {
  const programs = await postgresPrograms(folder);
  await programs.initialise("postgres", url);
  return programs.server("postgres", url);
}

/** Each server has a name, which is that of its data folder and its log. */
export interface PostgresPrograms {
  readonly home: string;
  run(program: string, args: string[]): Promise<unknown>;
  initialise(name: string, url: string): Promise<void>;
  server(name: string, url: string): Program;
}

export async function postgresPrograms(folder: string): Promise<PostgresPrograms> {
  const home = join(folder, "postgres");
  await mkdir(home);

  // PostgreSQL refuses to run as root, and no other user can read root's cache.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  let installed = installedFolder("postgres");
  if (user) {
    await execute("cp", ["--archive", `${installed}/.`, home]);
    await chown(home, user.uid, user.gid);
    installed = home;
  }

  const env = { LD_LIBRARY_PATH: join(installed, "libraries") };
  const run: PostgresPrograms["run"] = (program, args) =>
    execute(join(installed, "bin", program), args, { ...user, cwd: home, env });
  return {
    home,
    run,
    initialise: async (name, url) => {
      await writeFile(join(home, "password"), new URL(url).password);
      const access = ["--username=postgres", "--pwfile=password", "--auth=scram-sha-256"];
      await run("initdb", [...access, "--locale=C.UTF-8", "--no-sync", name]);
    },
    server: (name, url) =>
      new Program({
        command: join(installed, "bin/postgres"),
        args: ["-D", join(home, name), "-h", LOOPBACK, "-p", new URL(url).port, "-k", "", ...options],
        env,
        user,
        logFile: join(folder, `${name}.log`),
        probe: () => query(url, "SELECT 1"),
        // SIGTERM would wait for every client to leave.
        stopSignal: "SIGINT",
        killsChildren: true,
      }),
  };
}
