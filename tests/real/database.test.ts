import { rm } from "node:fs/promises";
import {
  createDatabase,
  createLogger,
  isDatabaseReady,
  isOutage,
  migrateService,
  openPostgres,
  Queue,
  SettingsError,
  sql,
} from "@falaj/platform";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../services/gateway/src/store.ts";
import { freePort } from "./servers/ports.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { startProxy } from "./servers/proxy.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
afterAll(async () => {
  await postgres.stop();
  await rm(folder, { recursive: true });
});

const gateway = { name: "gateway", folder: "services/gateway" };
const urlWith = (parts) => Object.assign(new URL(postgres.url), parts).href;
const failureOf = (work) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );

function open(url, silenceMs = 300) {
  const log = createLogger("silent");
  vi.spyOn(log, "warn");
  const { pool, close } = openPostgres({ url, poolSize: 10, silenceMs }, log);
  onTestFinished(close);
  return { ...gateway, pool, log, db: createDatabase(pool), ...openStore({ ...gateway, pool }) };
}

async function behindProxy() {
  const proxy = await startProxy(postgres.url);
  onTestFinished(proxy.close);
  const service = open(proxy.url);
  await migrateService(service.pool, gateway);
  return { ...service, proxy };
}

describe("a silent connection", () => {
  test.each([
    ["a query", ({ db }) => db.query(sql`SELECT 1`)],
    ["a transaction", ({ db }) => db.transaction((tx) => tx.query(sql`SELECT 1`))],
    ["Prisma's query", ({ prisma }) => prisma.tenant.count()],
    ["Prisma's transaction", ({ change }) => change((tx) => tx.tenant.count())],
  ])("fails %s as an outage, is logged, and costs one failure for all ten", async (_, use) => {
    const service = await behindProxy();
    await Promise.all(Array.from({ length: 10 }, () => service.db.query(sql`SELECT pg_sleep(0.05)`)));
    service.proxy.silence();
    expect(await failureOf(use(service))).toSatisfy(isOutage);
    expect(service.log.warn).toHaveBeenCalledWith(expect.anything(), "dropped a silent database connection");
    await use(service);
  });

  test("in the middle of a job frees its locks, and the job is done once", async () => {
    const service = await behindProxy();
    const queue = new Queue(service, "test");
    const handle = (claim) =>
      claim.transaction(async (tx) => {
        await tx.write(sql`INSERT INTO gateway.tenants (id, name) VALUES ('once', ${claim.jobs[0].attempts})`);
        if (claim.jobs[0].attempts === 1) service.proxy.silence();
        await tx.write(claim.done(claim.jobs));
      });
    await service.db.write(queue.add([{ tenantId: "a", id: "1", payload: null, requestId: "r" }]));
    onTestFinished(queue.worker({ handle })().stop);
    const tenants = () => query(postgres.url, "SELECT name FROM gateway.tenants WHERE id = 'once'");
    await expect.poll(tenants, { timeout: 25_000 }).toEqual([{ name: "2" }]);
  });

  test("in the middle of a request has its locks freed by another replica", async () => {
    const [lost, other] = [await behindProxy(), open(postgres.url)];
    const cut = lost.proxy.cutAt("half");
    const stuck = lost.db.transaction(async (tx) => {
      await tx.query(sql`SELECT pg_advisory_xact_lock(3)`);
      await tx.query(sql`SELECT ${"half a request"}::text`);
    });
    await cut;
    await other.db.query(sql`SELECT pg_advisory_xact_lock(3)`);
    lost.proxy.close();
    expect(await failureOf(stuck)).toSatisfy(isOutage);
  });

  test("that the server does not know takes those in use with it, as after a failover", async () => {
    const { pool, proxy } = await behindProxy();
    const [first, second] = await Promise.all([pool.connect(), pool.connect()]);
    proxy.silence();
    // While it writes, a connection is not examined.
    const talking = new Set([first, second]);
    const chatter = setInterval(() => {
      for (const client of talking) client.connection.flush();
    }, 20);
    onTestFinished(() => clearInterval(chatter));
    await query(postgres.url, `SELECT pg_terminate_backend(${first.processID}, 30000)`);
    talking.delete(first);
    const failures = await Promise.all([first, second].map((client) => failureOf(client.query("SELECT 1"))));
    expect(failures.map(isOutage)).toEqual([true, true]);
    for (const client of [first, second]) client.release(true);
  });

  test("makes the service unready for as long as the database cannot be reached", async () => {
    const { db, proxy } = await behindProxy();
    proxy.silence();
    proxy.isDeaf = true;
    expect(await isDatabaseReady(db, 200)).toBe(false);
    proxy.isDeaf = false;
    await expect.poll(() => isDatabaseReady(db)).toBe(true);
  });

  test("is not mistaken for a long statement, or for one that waits for a lock", async () => {
    const { db, log } = await behindProxy();
    const long = () => db.query(sql`SELECT pg_advisory_xact_lock(1), pg_sleep(0.8)`);
    await Promise.all([long(), long()]);
    expect(log.warn).not.toHaveBeenCalled();
  });
});

/** For the whole server, until it is reset or the test ends. */
async function configure(name, value) {
  const alter = async (change) => {
    await query(postgres.url, `ALTER SYSTEM ${change}`);
    await query(postgres.url, "SELECT pg_reload_conf()");
  };
  const reset = () => alter(`RESET ${name}`);
  onTestFinished(reset);
  await alter(`SET ${name} = '${value}'`);
  await expect.poll(() => query(postgres.url, `SHOW ${name}`)).toEqual([{ [name]: value }]);
  return reset;
}

describe("while the synchronous standby is away", () => {
  const waitingCommits = async (name) => {
    const sessions = await query(
      postgres.url,
      "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'SyncRep'",
    );
    return sessions.filter(({ application_name }) => application_name === name).length;
  };
  const commit = "SELECT pg_logical_emit_message(true, 'test', '')";

  async function loseStandby() {
    const regain = await configure("synchronous_standby_names", "away");
    // The server takes a moment to heed it.
    const commitsWait = () => {
      query(urlWith({ search: "application_name=probe" }), commit).catch(() => {});
      return waitingCommits("probe");
    };
    await expect.poll(commitsWait).toBeGreaterThan(0);
    return regain;
  }

  test("a new connection reads nothing, since a restart shows commits that a failover would lose", async () => {
    const regain = await loseStandby();
    const { db } = open(postgres.url);
    const read = vi.fn();
    const reads = Promise.all([1, 2, 3].map(() => db.query(sql`SELECT 1`).then(read)));
    await expect.poll(() => waitingCommits("falaj")).toBe(1);
    expect(read).not.toHaveBeenCalled();
    await regain();
    await reads;
  });

  test("a commit that waits for it is left waiting when its connection is dropped", async () => {
    const proxy = await startProxy(urlWith({ search: "application_name=dropped" }));
    onTestFinished(proxy.close);
    const { pool, log } = open(proxy.url, 2000);
    const client = await pool.connect();
    await loseStandby();
    // The watchdog cannot ask after the session, and then can reach the server to end it.
    proxy.target = urlWith({ port: await freePort() });
    log.warn.mockImplementation(() => Object.assign(proxy, { target: postgres.url }));
    const ending = proxy.cutAfter("pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid");
    expect(await failureOf(client.query(commit))).toSatisfy(isOutage);
    client.release(true);
    await ending;
    const ended =
      "SELECT FROM pg_stat_activity WHERE query LIKE '%pg_terminate_backend%WHERE pid%' AND pid <> pg_backend_pid() AND state = 'idle'";
    await expect.poll(() => query(postgres.url, ended)).toHaveLength(1);
    expect(
      await query(
        postgres.url,
        `SELECT FROM pg_stat_activity WHERE application_name = 'dropped' AND query LIKE '%''test''%' AND wait_event = 'SyncRep'`,
      ),
    ).toHaveLength(1);
  });
});

test("a server that turns read-only loses its connections, and gets no new one", async () => {
  const { db, pool } = open(postgres.url);
  await Promise.all([1, 2, 3].map(() => db.query(sql`SELECT pg_sleep(0.05)`)));
  const reset = await configure("default_transaction_read_only", "on");
  const write = () => db.transaction((tx) => tx.query(sql`CREATE TEMP TABLE t () ON COMMIT DROP`));
  await expect.poll(() => write().catch(isOutage)).toBe(true);
  await expect.poll(() => pool.totalCount).toBe(0);
  expect((await failureOf(db.query(sql`SELECT 1`))).message).toMatch(
    "read-only. DATABASE_URL must lead to the primary",
  );
  expect(await isDatabaseReady(db)).toBe(false);
  await reset();
  await expect.poll(() => write().catch(isOutage)).toEqual([]);
});

test.each([
  ["off", "on"],
  ["remote_apply", "remote_apply"],
])("synchronous_commit = %s is %s for Falaj", async (given, used) => {
  const { db } = open(urlWith({ search: `options=-c synchronous_commit=${given}` }));
  expect(await db.query(sql`SHOW synchronous_commit`)).toEqual([{ synchronousCommit: used }]);
});

test("a URL with several hosts is refused, and one with a comma elsewhere is not", () => {
  expect(() => open("postgresql://falaj:secret@127.0.0.1:1,127.0.0.1:2/falaj")).toThrow(/several hosts/);
  expect(() => open("postgresql://falaj:a,b@127.0.0.1:1/a,b?options=a,b")).not.toThrow();
});

test("the server's own deadlines are outages", async () => {
  const { db } = open(postgres.url);
  const deadlines = await db.query(sql`
    SELECT name FROM pg_settings WHERE name LIKE '%timeout' AND name NOT LIKE 'tcp%' AND source = 'session' AND setting <> '0' ORDER BY name`);
  expect(deadlines.map(({ name }) => name)).toEqual([
    "idle_in_transaction_session_timeout",
    "lock_timeout",
    "statement_timeout",
  ]);
  for (const { name } of deadlines) {
    const waiting = db.transaction(async (holder) => {
      await holder.query(sql`SELECT pg_advisory_xact_lock(2)`);
      await db.transaction(async (tx) => {
        await tx.query(sql`SELECT set_config(${name}, '20ms', true)`);
        await holder.query(sql`SELECT pg_sleep(0.1)`);
        await tx.query(sql`SELECT pg_advisory_xact_lock(2)`);
      });
    });
    expect(await failureOf(waiting), name).toSatisfy(isOutage);
  }
});

test.each([
  ["a wrong password", { password: "wrong" }, /password authentication failed/],
  ["a database that is gone", { pathname: "/gone" }, /"gone" does not exist/],
])("%s is an outage that says why, for Prisma too", async (_, parts, reason) => {
  const { db, prisma, change } = open(urlWith(parts));
  for (const use of [() => db.query(sql`SELECT 1`), () => prisma.tenant.count(), () => change(async () => {})]) {
    const error = await failureOf(use());
    expect([isOutage(error), error.message]).toEqual([true, expect.stringMatching(reason)]);
  }
});

test.each(["LATIN1", "SQL_ASCII"])("a database in %s is refused before anything is made in it", async (encoding) => {
  await query(postgres.url, `CREATE DATABASE "${encoding}" ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`);
  const error = await failureOf(migrateService(open(urlWith({ pathname: `/${encoding}` })).pool, gateway));
  expect(error).toBeInstanceOf(SettingsError);
  expect(error.message).toMatch(`encoding is ${encoding}, and Falaj needs UTF8`);
});

test("a database's own styles, zone and isolation change nothing, for Prisma either", async () => {
  const settings = {
    DateStyle: "SQL, DMY",
    IntervalStyle: "sql_standard",
    TimeZone: "Asia/Dubai",
    client_encoding: "LATIN1",
    bytea_output: "escape",
    extra_float_digits: "-10",
    array_nulls: "off",
    standard_conforming_strings: "off",
    default_transaction_isolation: "serializable",
  };
  await query(postgres.url, "CREATE DATABASE styled");
  for (const [name, value] of Object.entries(settings)) {
    await query(postgres.url, `ALTER DATABASE styled SET ${name} = '${value}'`);
  }
  const url = urlWith({ pathname: "/styled" });
  const { db, prisma, pool } = open(url);
  await migrateService(pool, gateway);

  const tenant = { id: "a", name: "شركة", createdAt: new Date("2026-02-03T22:30:00.123Z") };
  expect(await prisma.tenant.create({ data: tenant })).toMatchObject(tenant);
  expect(await db.query(sql`SELECT id, name, created_at FROM gateway.tenants`)).toEqual([tenant]);
  const values = await db.query(sql`
    SELECT created_at::date AS day, 0.123456789::float8 AS ratio, ${[null]}::text[] AS gaps, '\\n' AS slash,
      interval '36 hours'::text AS span, '\\x00ff'::bytea::text AS bytes,
      current_setting('transaction_isolation') AS isolation
    FROM gateway.tenants`);
  const expected = { day: "2026-02-03", ratio: 0.123456789, gaps: [null], slash: "\\n", span: "36:00:00" };
  expect(values).toEqual([{ ...expected, bytes: "\\x00ff", isolation: "read committed" }]);
});
