// The deployed access point by itself, on a database that was set up for release 0.2.0.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serviceNames } from "@falaj/contracts";
import { productPath } from "@falaj/platform";
import { ensurePki } from "@falaj/sandbox/test-network";
import { afterAll, beforeAll, expect, test } from "vitest";
import { testNetworkSettings } from "./deployment/network.ts";
import { falaj, freeAddresses, replicaOf } from "./deployment/replica.ts";
import { createRoles, secretOf } from "./deployment/servers.ts";
import { freePort, LOOPBACK } from "./servers/ports.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
const oldServices = [...serviceNames, "sandbox"];
const urlOf = (service) => secretOf(folder, service, "DATABASE_URL");
const makeSecrets = () =>
  falaj(["secrets", join(folder, "secrets"), "--database", `postgresql://${new URL(postgres.url).host}/postgres`]);
const owners = "SELECT schemaname, tablename, tableowner FROM pg_tables WHERE schemaname !~ '^pg_' ORDER BY 1, 2";

/** The roles and the data of 0.2.0, and its secrets, among which is none for an access point. */
async function installOldRelease() {
  await makeSecrets();
  for (const path of ["access-point", "postgres/roles.sql"]) rmSync(join(folder, "secrets", path), { recursive: true });
  await query(postgres.url, readFileSync(productPath("tests/releases/0.2.0/database.sql"), "utf8"));
  for (const service of oldServices) {
    const { username, password } = new URL(urlOf(service));
    const tables = await query(postgres.url, `SELECT tablename FROM pg_tables WHERE schemaname = '${service}'`);
    const owned = [`SCHEMA ${service}`, ...tables.map(({ tablename }) => `TABLE ${service}.${tablename}`)];
    const handOver = owned.map((each) => `ALTER ${each} OWNER TO ${username};`).join("");
    await query(postgres.url, `CREATE ROLE ${username} LOGIN PASSWORD '${password}'; ${handOver}`);
  }
}

/** Nothing listens where its neighbours should be. */
async function anAccessPoint() {
  const [pkiFolder, absent] = [join(folder, "pki"), `${LOOPBACK}:${await freePort()}`];
  await ensurePki(pkiFolder);
  return replicaOf("access-point", await freeAddresses(), folder, {
    ...testNetworkSettings("access-point", { pkiFolder, smpUrl: `http://${absent}`, publicUrl: `http://${absent}` }),
    ...Object.fromEntries(["GATEWAY", "LEDGER", "INBOUND"].map((name) => [`FALAJ_${name}_URL`, `http://${absent}`])),
    FALAJ_KAFKA_BROKERS: absent,
  });
}

let accessPoint;
let oldUrls;
beforeAll(async () => {
  await postgres.start();
  await installOldRelease();
  oldUrls = oldServices.map(urlOf);
  await makeSecrets();
  await createRoles(folder, postgres);
  accessPoint = await anAccessPoint();
  await accessPoint.start();
});
afterAll(async () => {
  await accessPoint?.kill();
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

test("an upgrade adds its role, which is kept apart, and leaves the others as they were", async () => {
  await createRoles(folder, postgres);
  expect(oldServices.map(urlOf)).toEqual(oldUrls);
  expect(await query(urlOf("ledger"), "SELECT FROM ledger.documents")).not.toEqual([]);
  expect(await query(urlOf("access-point"), 'SELECT FROM "access-point"._prisma_migrations')).not.toEqual([]);
  const denied = { code: "42501" };
  await expect(query(urlOf("access-point"), "SELECT FROM ledger.documents")).rejects.toMatchObject(denied);
  await expect(query(urlOf("ledger"), 'SELECT FROM "access-point".incoming')).rejects.toMatchObject(denied);
});

test("it has a value for every metric that its alerts name", async () => {
  const [, alerts] = readFileSync(productPath("infra/monitoring/alerts.yml"), "utf8").split("name: falaj-access-point");
  const page = await (await fetch(`${accessPoint.privateUrl}/metrics`)).text();
  const named = alerts.match(/\bfalaj_\w+/g);
  expect(named).not.toBeNull();
  expect(page.match(/^\w+/gm)).toEqual(expect.arrayContaining(named));
});

test("its schema comes back from a backup, with its owner", async () => {
  const [backup, env] = [join(folder, "backup"), { DATABASE_URL: postgres.url }];
  const registrations = '"access-point".registrations';
  await query(urlOf("access-point"), `INSERT INTO ${registrations} (participant_id) VALUES ('0235:1000000001')`);
  const before = await query(postgres.url, owners);
  await falaj(["backup", backup], env);

  await accessPoint.kill();
  const maintenance = postgres.url.replace(/postgres$/, "template1");
  await query(maintenance, "DROP DATABASE postgres WITH (FORCE)");
  await query(maintenance, "CREATE DATABASE postgres");
  await createRoles(folder, postgres);
  await falaj(["restore", backup], env);

  expect(await query(postgres.url, owners)).toEqual(before);
  await accessPoint.start();
  expect(await query(urlOf("access-point"), `SELECT participant_id FROM ${registrations}`)).toEqual([
    { participant_id: "0235:1000000001" },
  ]);
});
