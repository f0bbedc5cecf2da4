import { once } from "node:events";
import { rm } from "node:fs/promises";
import { clamdServer } from "./clamd.ts";
import { kafkaServer } from "./kafka.ts";
import { keycloakServer } from "./keycloak.ts";
import { postgresServer } from "./postgres.ts";
import { scratchFolder } from "./scratch-folder.ts";
import type { Server } from "./server.ts";

const [name = "", ...realmFiles] = process.argv.slice(2);
const servers: Record<string, (folder: string) => Promise<Server>> = {
  postgres: postgresServer,
  kafka: kafkaServer,
  clamd: clamdServer,
  keycloak: (folder) => keycloakServer(folder, realmFiles, process.env),
};

const prepare = servers[name];
if (!prepare) {
  console.error("Starts one server until it is interrupted: main.ts postgres | kafka | clamd | keycloak [realm.json]");
  process.exit(2);
}

const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
const folder = await scratchFolder();
const server = await prepare(folder);
await server.start();
console.log(JSON.stringify({ ...server, logs: folder, pid: process.pid }));
await interrupted;
await server.stop();
await rm(folder, { recursive: true });
