import { usesOwnAccessPoint } from "@falaj/peppol";
import { type Environment, messageOf, optional, readSettings } from "@falaj/platform";
import { apiSettings } from "../api/settings.ts";
import { serviceSettings } from "../deployed/settings.ts";
import { as4Certificate, networkBacklog, published, smpCertificate, taxAuthority } from "./access-point.ts";
import { type Check, type Diagnosis, problem } from "./check.ts";
import { browser, database, dataFolder, installation, ports } from "./machine.ts";
import { backlog, isRunningLocally, server, signIn } from "./server.ts";

type Examinations = Record<string, (env: Environment) => Diagnosis | Promise<Diagnosis>>;

/**
 * With FALAJ_URL, whether this machine can send there. With a deployed access point's settings, how peers see it.
 * Otherwise, whether local mode can start or is well.
 */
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
  const hasKeys = usesOwnAccessPoint({ FALAJ_NETWORK: "sandbox", ...env });
  const keys = { "AS4 certificate": as4Certificate, "SMP certificate": smpCertificate };
  const asProvider = hasKeys && { ...keys, Published: published, "Tax authority": taxAuthority };
  if (asProvider && readSettings({ secret: optional(serviceSettings.secret) }, env).secret) return asProvider;
  if (readSettings(apiSettings, env).baseUrl) return { Package: installation, ...asClient };
  const machine = { Package: installation, "Data folder": dataFolder, Database: database, PDFs: browser };
  if (!(await isRunningLocally(env))) return { ...machine, Ports: ports, ...(hasKeys && keys) };
  return { ...machine, ...asClient, Backlog: backlog, ...asProvider, ...(hasKeys && { Peppol: networkBacklog }) };
}
