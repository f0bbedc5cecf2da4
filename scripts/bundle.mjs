// Bundles the workspace into dist/. The root package's dependencies stay outside, for npm to install.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

// As hundreds of files, these would take longer to load than `falaj validate` takes to run.
const slowToLoad = ["@sinclair/typebox", "ajv", "ajv-formats", "kysely"];

const sourceFolders = ["packages", "services"].flatMap((kind) =>
  readdirSync(join(root, kind)).map((name) => join(root, kind, name, "src")),
);
const workers = sourceFolders
  .flatMap((folder) => filesIn(folder))
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), file]);

function filesIn(folder) {
  try {
    return readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  } catch {
    return [];
  }
}

rmSync(join(root, "dist"), { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: {
    falaj: "packages/cli/src/main.ts",
    index: "packages/cli/src/library/index.ts",
    client: "packages/client/src/index.ts",
    ...Object.fromEntries(workers),
  },
  outdir: "dist",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !slowToLoad.includes(name)),
  // For the CommonJS libraries inside the bundle.
  banner: {
    js: 'import { createRequire as $requireFrom } from "node:module"; const require = $requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});

const builtConsole = join(root, "packages", "console", "dist");
if (existsSync(builtConsole)) cpSync(builtConsole, join(root, "dist", "console"), { recursive: true });
