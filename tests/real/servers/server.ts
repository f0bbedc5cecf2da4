import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const repositoryRoot = join(import.meta.dirname, "../../..");

/** Keeps its address and its data from one start to the next. */
export interface Server {
  /** Resolves when it answers, and throws if it cannot start. Does nothing if it runs. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** With no time to clean up. */
  kill(): Promise<void>;
}

/** Resolves to a truthy value once the server is up. A rejection means "not yet". */
export type Probe = () => Promise<unknown>;

export function usesContainers(): boolean {
  const choice = process.env.FALAJ_TEST_SERVERS;
  return choice ? choice === "containers" : Boolean(process.env.DOCKER_HOST) || existsSync("/var/run/docker.sock");
}

export function installedFolder(server: "kafka" | "keycloak" | "keycloak_data" | "postgres" | "clamd"): string {
  const script = join(repositoryRoot, "infra/servers/install.sh");
  return join(execFileSync(script, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim(), server);
}

/** Whether the probe passed before the deadline, and before the server was lost. */
export async function becomesReady(probe: Probe, isLost: () => boolean): Promise<boolean> {
  const deadline = Date.now() + 600_000;
  while (Date.now() < deadline && !isLost()) {
    if (await probe().catch(() => false)) return true;
    await sleep(200);
  }
  return false;
}

/** A short run on a small machine gains nothing from the optimising compiler or a parallel collector. */
export const smallJvm = ["-Xms64m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
