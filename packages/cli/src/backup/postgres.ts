import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { messageOf } from "@falaj/platform";
import pg from "pg";

/** The column `value` of each row. */
export async function query(url: string, statement: string): Promise<string[]> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.connect().catch((cause: unknown) => {
    throw new Error(`The database of DATABASE_URL cannot be reached: ${messageOf(cause)}`, { cause });
  });
  const { rows } = await client.query<{ value: string }>(statement).finally(() => client.end());
  return rows.map(({ value }) => value);
}

/** pg_dump reads every schema in one snapshot, while the services go on. */
export async function dump(url: string, file: string): Promise<void> {
  const { child, ended } = run("pg_dump", ["--format=custom", `--file=${file}`], url);
  child.stdin.end();
  await ended;
}

/** The dump and `finalSql` are one transaction, so no database is ever left restored but free to send. */
export async function load(url: string, file: string, finalSql: string): Promise<void> {
  // `--clean` drops the empty schemas that come with the roles.
  const reader = run("pg_restore", ["--clean", "--if-exists", "--file=-", file]);
  const writer = run("psql", ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"], url);
  writer.child.stdout.resume();
  async function* script(): AsyncGenerator<string | Buffer> {
    yield "BEGIN;\n";
    yield* reader.child.stdout;
    await reader.ended;
    yield `${finalSql}\nCOMMIT;\n`;
  }
  const [written, piped] = await Promise.allSettled([writer.ended, pipeline(script(), writer.child.stdin)]);
  reader.child.kill();
  // When psql stops, the pipe breaks too, and says less.
  for (const result of [written, piped]) if (result.status === "rejected") throw result.reason;
}

interface Program {
  readonly child: ChildProcessByStdio<Writable, Readable, Readable>;
  readonly ended: Promise<void>;
}

function run(program: string, args: readonly string[], url?: string): Program {
  const { dbname, env } = url ? withoutPassword(url) : { dbname: [], env: {} };
  const child = spawn(program, [...dbname, ...args], { env: { ...process.env, ...env } });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(
    ([[code], complaint]) => {
      if (code !== 0) throw new Error(`${program} failed: ${complaint.trim()}`);
    },
    (cause: unknown) => {
      throw new Error(`${program} cannot be run. Install PostgreSQL's client programs, no older than the server.`, {
        cause,
      });
    },
  );
  // It may fail before anyone waits for it.
  ended.catch(() => {});
  return { child, ended };
}

/** Any user of the machine can read a process's arguments. */
function withoutPassword(address: string): { dbname: string[]; env: Record<string, string> } {
  const url = new URL(address);
  const password = url.searchParams.get("password") ?? decodeURIComponent(url.password);
  url.password = "";
  url.search = url.search.replace(/(?<=[?&])password=[^&]*&?/, "");
  return { dbname: ["--no-password", `--dbname=${url}`], env: password ? { PGPASSWORD: password } : {} };
}
