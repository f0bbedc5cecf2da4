import { type Environment, messageOf, readSettings } from "@falaj/platform";
import { apiSettings } from "../api/settings.ts";
import { type Check, type Diagnosis, problem } from "./check.ts";
import { browser, database, dataFolder, installation, ports } from "./machine.ts";
import { backlog, isRunningLocally, server, signIn } from "./server.ts";

type Examinations = Record<string, (env: Environment) => Diagnosis | Promise<Diagnosis>>;

/** With FALAJ_URL, whether this machine can send there. Without it, whether local mode can start or is well. */
export async function examine(env: Environment): Promise<Check[]> {
  const checks = Object.entries(await examinationsFor(env)).map(async ([subject, run]) => {
    try {
      return { subject, ...(await run(env)) };
    } catch (error) {
      return { subject, ...problem(messageOf(error)) };
    }
  });
  return Promise.all(checks);
}

async function examinationsFor(env: Environment): Promise<Examinations> {
  const asClient = { Server: server, "Signing in": signIn };
  if (readSettings(apiSettings, env).baseUrl) return { Package: installation, ...asClient };
  const machine = { Package: installation, "Data folder": dataFolder, Database: database, PDFs: browser };
  return (await isRunningLocally(env)) ? { ...machine, ...asClient, Backlog: backlog } : { ...machine, Ports: ports };
}
