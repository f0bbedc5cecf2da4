import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Session, startLocalProcess } from "../harness/index.ts";
import { installSchemathesis } from "./install.ts";

const { values: options } = parseArgs({
  options: { seed: { type: "string" }, short: { type: "boolean", default: false } },
});
const seed = options.seed ?? String(randomInt(1_000_000));
const effort = options.short ? ["--phases=fuzzing", "--max-examples=5"] : ["--max-examples=20", "--max-time=150"];

// Most rules of an invoice are beyond a schema, so a body that fits the schema may rightly be refused.
const checks = [
  "not_a_server_error",
  "status_code_conformance",
  "content_type_conformance",
  "response_headers_conformance",
  "response_schema_conformance",
];

// Saving a made-up callback target would send the product to a host that is not the test's.
const leftOut = "--exclude-name=PUT /callbacks";

const schemathesis = installSchemathesis();
const local = await startLocalProcess({ FALAJ_CALLBACK_ALLOW_LOOPBACK: "0" });

async function fuzz(session: Session): Promise<boolean> {
  // In a file, because the arguments of a process are public.
  const headers = Object.entries(await session.headers()).flatMap(([name, value]) =>
    value ? `${name} = "${value}"` : [],
  );
  const config = join(local.dataDir, "schemathesis.toml");
  writeFileSync(config, `headers = { ${headers.join(", ")} }\n`, { mode: 0o600 });
  const args = [
    ...[`--config-file=${config}`, "run", `${session.url}/docs-json`, `--url=${session.url}`, "--max-redirects=0"],
    ...[`--seed=${seed}`, `--checks=${checks}`, leftOut, ...effort],
    ...["--suppress-health-check=all", "--warnings=off", "--no-shrink"],
  ];
  const [exitCode] = await once(spawn(schemathesis, args, { cwd: local.dataDir, stdio: "inherit" }), "exit");
  return exitCode === 0;
}

const { falaj } = local;
const { admin, erp, anEnvelope } = falaj.tenant("demo");
await erp.settled((await erp.ingest(anEnvelope())).body.integrationId);
const { body: user } = await admin.post("/users", { username: "fuzzer", roles: ["tenant-admin", "auditor"] });
const results = [
  await fuzz(falaj.signIn({ username: user.username, password: user.password }, "demo")),
  await fuzz(falaj.operator),
];
await local.stop();

// A fuzzer that is turned away at the door passes every check, and has tried nothing.
const statuses = local.output().match(/(?<="status":)\d{3}/g) ?? [];
const turnedAway = statuses.filter((status) => ["401", "403"].includes(status));
console.log(`Of ${statuses.length} logged answers, ${turnedAway.length} were 401 or 403.`);
process.exitCode = results.every(Boolean) && turnedAway.length < statuses.length / 3 ? 0 : 1;
