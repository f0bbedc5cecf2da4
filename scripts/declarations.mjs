// Writes the package's types to dist/types. Only packing needs them, so `npm start` never waits for this.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));
const entries = ["packages/cli/src/library/index.ts", "packages/client/src/index.ts"];

/** The source of each export of the workspace's packages. Both may have a `*` in them. */
const sources = new Map(
  ["packages", "rulepacks"]
    .flatMap((kind) => readdirSync(join(root, kind)).map((name) => `${kind}/${name}`))
    .flatMap((folder) => {
      const { name, exports = {} } = readJson(folder, "package.json");
      return Object.entries(exports).map(([path, file]) => [posix.join(name, path), posix.join(folder, file)]);
    }),
);

/** The compiler writes nothing for what it finds through node_modules, so it is pointed at the sources. */
function compile(into) {
  const paths = [...sources].map(([specifier, file]) => [specifier, [join(root, file)]]);
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: root, outDir: into };
  const project = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions: { ...emit, paths: Object.fromEntries(paths) },
    files: entries.map((entry) => join(root, entry)),
  };
  writeFileSync(join(into, "tsconfig.json"), JSON.stringify(project));
  const compiler = join(root, "node_modules/typescript", readJson("node_modules/typescript/package.json").bin.tsc);
  execFileSync(process.execPath, [compiler, "--project", into], { stdio: ["ignore", 2, 2] });
}

/** The source file that an import names, unless it is a library's. */
function sourceOf(specifier, importer) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(importer), specifier);
  const [scope, name, ...inner] = specifier.split("/");
  return sources.get(specifier) ?? sources.get(`${scope}/${name}/*`)?.replace("*", inner.join("/"));
}

/** Keeps the declarations that the entries reach, with imports that resolve outside the workspace. */
function publish(from) {
  const reached = new Set(entries);
  for (const source of reached) {
    const file = source.replace(/\.[jt]s$/, ".d.ts");
    const text = readFileSync(join(from, file), "utf8").replace(/(?<=from "|import\(")[^"]+/g, (specifier) => {
      const target = sourceOf(specifier, source);
      if (!target) return specifier;
      reached.add(target);
      return `./${posix.relative(posix.dirname(source), target)}`.replace(/\.ts$/, ".js");
    });
    mkdirSync(dirname(join(root, "dist/types", file)), { recursive: true });
    writeFileSync(join(root, "dist/types", file), text);
  }
}

const scratch = mkdtempSync(join(root, "node_modules", ".declarations-"));
try {
  compile(scratch);
  publish(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
