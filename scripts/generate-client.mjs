// Generates Prisma's client for the gateway, if its schema has changed. Any existing file passes for the schema engine,
// which generating never runs and Prisma would otherwise download.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const gateway = new URL("../services/gateway/", import.meta.url);
const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");
const stampFile = new URL("generated/source.txt", gateway);
const stamp = `${prisma}\n${readFileSync(new URL("prisma/schema.prisma", gateway), "utf8")}`;

if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  execFileSync(process.execPath, [prisma, "generate", "--no-hints"], {
    cwd: gateway,
    stdio: "inherit",
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
  writeFileSync(stampFile, stamp);
}
