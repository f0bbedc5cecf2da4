import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { startDeployment } from "./deployment/index.ts";
import { repositoryRoot } from "./servers/server.ts";

async function vitest(args: string[], env: Record<string, string> = {}): Promise<boolean> {
  const command = [join(repositoryRoot, "node_modules/vitest/vitest.mjs"), "run", ...args];
  const child = spawn(process.execPath, command, { stdio: "inherit", env: { ...process.env, ...env } });
  const [exitCode] = await once(child, "exit");
  return exitCode === 0;
}

/** The suite that local mode runs, unchanged. */
async function sharedSuite(filters: string[]): Promise<boolean> {
  console.log("Starting PostgreSQL, Kafka, Keycloak, clamd and the services.");
  const deployment = await startDeployment();
  const passed = await vitest(["--project=e2e", ...filters], { FALAJ_TEST_CREDENTIALS: deployment.credentialsFile });
  await deployment.stop({ keepFolder: !passed });
  return passed;
}

/** These stop servers and kill processes, so each file starts its own. */
function ownSuites(filters: string[]): Promise<boolean> {
  return vitest(["--config=tests/real/vitest.config.ts", ...filters]);
}

// Arguments such as tests/e2e/ingest.test.ts or tests/real/kafka pick files.
const filters = process.argv.slice(2);
const isOwn = (filter: string): boolean => filter.startsWith("tests/real");
const [own, shared] = [filters.filter(isOwn), filters.filter((filter) => !isOwn(filter))];
const sharedPassed = (own.length > 0 && shared.length === 0) || (await sharedSuite(shared));
const ownPassed = (shared.length > 0 && own.length === 0) || (await ownSuites(own));
process.exitCode = sharedPassed && ownPassed ? 0 : 1;
