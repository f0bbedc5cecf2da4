import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { ServiceName } from "@falaj/contracts";
import type { Environment } from "@falaj/platform";
import { freePort, LOOPBACK } from "../servers/ports.ts";
import { Program } from "../servers/program.ts";
import { repositoryRoot } from "../servers/server.ts";

const cli = join(repositoryRoot, "dist/falaj.js");

/** Runs the built command to its end, with no other settings than these. */
export function falaj(args: string[], env: Environment = {}): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, [cli, ...args], { env: { PATH: process.env.PATH, ...env } });
}

/** `baseUrl` and `opsUrl` are in use only by a gateway. */
export type Addresses = Readonly<Record<"privateUrl" | "baseUrl" | "opsUrl", string>>;

export async function freeAddresses(): Promise<Addresses> {
  const url = async (): Promise<string> => `http://${LOOPBACK}:${await freePort()}`;
  return { privateUrl: await url(), baseUrl: await url(), opsUrl: await url() };
}

/** One `falaj serve` process. */
export type Replica = Program & Addresses & { readonly env: Environment };

export function replicaOf(service: ServiceName, addresses: Addresses, folder: string, shared: Environment): Replica {
  const secrets = join(folder, "secrets", service);
  const servicePort = new URL(addresses.privateUrl).port;
  const env = {
    ...Object.fromEntries(readdirSync(secrets).map((name) => [`${name}_FILE`, join(secrets, name)])),
    FALAJ_SERVICE_PORT: servicePort,
    FALAJ_PORT: new URL(addresses.baseUrl).port,
    FALAJ_OPS_PORT: new URL(addresses.opsUrl).port,
    ...shared,
  };
  const program = new Program({
    command: process.execPath,
    args: [cli, "serve", service],
    env,
    logFile: join(folder, `${service}-${servicePort}.log`),
    probe: async () => (await fetch(`${addresses.privateUrl}/ready`)).ok,
  });
  return Object.assign(program, addresses, { env });
}
