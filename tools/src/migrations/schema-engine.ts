import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { catalogAdapter } from "./catalog-adapter.ts";

/** Node has WebAssembly, but its types come only with the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { __wbindgen_start(): void } };
};

// The package's own entry point imports the .wasm file, which only a bundler can do.
const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
const module = new WebAssembly.Module(readFileSync(join(folder, "schema_engine_bg.wasm")));
const { exports } = new WebAssembly.Instance(module, { "./schema_engine_bg.js": bindings });
(bindings as unknown as { __wbg_set_wasm(wasm: object): void }).__wbg_set_wasm(exports);
exports.__wbindgen_start();

/** The SQL that would take the database to the Prisma schema; empty when they agree. */
export async function diffAgainstSchema(database: PGlite, schema: string): Promise<string> {
  const files = [{ path: "schema.prisma", content: schema }];
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schema]] },
    () => {},
    catalogAdapter(database),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: "." },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : (stdout ?? "");
}
