// Makes a checkout ready to run, with nothing but Node and npm: installs when the lockfile has changed, and builds
// when a source file has. It uses no library, because it runs before there are any.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import "./generate-tables.mjs";
import { root, stateOfSources } from "./sources.mjs";

const { packageManager, engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

function run(command) {
  const PATH = [join(root, "node_modules", ".bin"), dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  // Progress goes to standard error, so that the output of `npm pack` stays npm's own.
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function whenChanged(stampFile, input, step) {
  const stamp = createHash("sha256").update(input).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  step();
  writeFileSync(stampFile, stamp);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Falaj needs Node ${engines.node}, and this is ${process.version}.`);
  process.exit(1);
}

const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
whenChanged(join(root, "node_modules", ".installed"), lockfile, () => {
  console.error("Installing dependencies...");
  const options = "--frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false --loglevel=error";
  run(`npm exec --yes --package=${packageManager} -- pnpm install ${options}`);
});

whenChanged(join(root, "dist", ".built"), stateOfSources(), () => {
  console.error("Building...");
  run("turbo run build --output-logs=errors-only");
});
