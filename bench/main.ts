// `npm run bench [-- name... --quick]`. Each benchmark has a process to itself, and prints Markdown.
import { spawnSync } from "node:child_process";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";

/** A file, and its arguments. */
const benchmarks: Record<string, readonly string[]> = {
  validator: ["validator/main.ts"],
  cli: ["cli/main.ts"],
  files: ["files/main.ts"],
  search: ["search/main.ts"],
  pdf: ["pdf/main.ts"],
  audit: ["audit/main.ts"],
  as4: ["as4/main.ts"],
  throughput: ["throughput/main.ts", "one-process"],
  deployed: ["throughput/main.ts", "deployed"],
  fairness: ["fairness/main.ts", "one-process"],
  memory: ["throughput/memory.ts", "one-process"],
  "embedded-memory": ["throughput/memory.ts", "embedded"],
  "deployed-memory": ["throughput/memory.ts", "deployed"],
  idle: ["throughput/idle.ts"],
};

const given = process.argv.slice(2);
const flags = given.filter((argument) => argument.startsWith("--"));
const names = given.filter((argument) => !flags.includes(argument));

console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB.\n`,
);
for (const name of names.length > 0 ? names : Object.keys(benchmarks)) {
  const [file, ...stage] = benchmarks[name] ?? [];
  if (!file) throw new Error(`There is no benchmark ${name}. There are: ${Object.keys(benchmarks).join(", ")}.`);
  console.log(`## ${name}\n`);
  const command = [...process.execArgv, join(import.meta.dirname, file), ...stage, ...flags];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
