import { gatewayService } from "@falaj/gateway-service";
import { lookupSettings, usesOwnAccessPoint, webhookSecrets } from "@falaj/peppol";
import {
  createDatabase,
  createLocalCalls,
  createLocalEventLog,
  createLogger,
  createMetrics,
  type Environment,
  gatewayAddresses,
  type Logger,
  localSettings,
  processSettings,
  type Running,
  readSettings,
  type ServiceDefinition,
  startServices,
} from "@falaj/platform";
import { sandboxNetwork } from "@falaj/sandbox/network";
import { privateServices } from "../services.ts";
import { type Credentials, credentialsFile } from "./credentials.ts";
import { DataFolder } from "./data-folder.ts";
import { keepDemoHeaders } from "./demo-headers.ts";
import { hasTenants, type Installation, seedDemo } from "./demo-tenants.ts";
import { startIdentity } from "./identity.ts";
import { quietly } from "./quietly.ts";
import { type Secrets, secretsOf } from "./secrets.ts";
import { openStorage } from "./storage.ts";

export type StandIn = "sandbox" | "test-network";

export interface LocalMode extends Running {
  readonly folder: DataFolder;
  readonly credentials: Credentials;
  /** What stands in for the real network, if anything. */
  readonly standIn: StandIn | undefined;
  readonly log: Logger;
}

/** Every service in this process, on loopback, with a sandbox in place of whatever lies outside. */
export async function startLocal(given: Environment): Promise<LocalMode> {
  const { dataDir, logLevel, audience } = readSettings(
    { ...localSettings, ...processSettings, audience: gatewayAddresses.audience },
    given,
  );
  const log = createLogger(logLevel);
  const folder = new DataFolder(dataDir);
  const cleanUps: (() => unknown)[] = [await folder.lock()];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };

  try {
    const secrets = secretsOf(folder);
    const urls = { baseUrl: "", opsUrl: "" };
    const identity = await startIdentity(folder, audience, () => [urls.baseUrl, urls.opsUrl]);
    cleanUps.push(identity.close);
    const env = environmentOf(given, secrets, identity.issuer);
    const standIn = standInOf(env);
    const { pool, close } = await openStorage(env, folder, log, standIn !== undefined);
    cleanUps.push(close);

    let finishPreparing = (): void => {};
    const prepared = new Promise<void>((resolve) => (finishPreparing = resolve));
    const definitions = [
      ...(await Promise.all(Object.values(privateServices).map((load) => load()))),
      ...(await networkServices(env, () => urls.baseUrl)),
      gatewayService({ identity: identity.admin, prepared, onListening: (found) => Object.assign(urls, found) }),
    ];
    const eventLog = createLocalEventLog(createDatabase(pool), log);
    const services = await startServices(definitions, {
      env,
      log,
      metrics: createMetrics(),
      pool,
      calls: createLocalCalls(),
      eventLog,
    });
    cleanUps.push(services.stop);

    const installation = { ...urls, tokenUrl: identity.tokenUrl, operator: secrets.operator, identity: identity.admin };
    const credentials = await quietly(log, () => writeCredentials(folder, installation, env));
    cleanUps.push((await keepDemoHeaders(folder, credentials, log)).stop);
    finishPreparing();
    return { folder, credentials, standIn, log, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function standInOf(env: Environment): StandIn | undefined {
  if (env.FALAJ_NETWORK === "sandbox") return "sandbox";
  return readSettings(lookupSettings, env).testSmp ? "test-network" : undefined;
}

async function networkServices(env: Environment, localGatewayUrl: () => string): Promise<ServiceDefinition[]> {
  if (env.FALAJ_NETWORK === "sandbox") return [sandboxNetwork(localGatewayUrl)];
  if (!usesOwnAccessPoint(env)) return [];
  return [(await import("@falaj/access-point-service")).accessPointService({ localGatewayUrl })];
}

function environmentOf(given: Environment, secrets: Secrets, issuer: string): Environment {
  const defaults = {
    FALAJ_NETWORK: "sandbox",
    FALAJ_ENCRYPTION_KEY: secrets.encryptionKey,
    FALAJ_WEBHOOK_SECRET_INBOUND: secrets.webhookSecrets.inbound,
    FALAJ_WEBHOOK_SECRET_RECEIPT: secrets.webhookSecrets.receipt,
    FALAJ_WEBHOOK_SECRET_MLS: secrets.webhookSecrets.mls,
  };
  const unset = Object.entries(defaults).filter(([name]) => !given[name] && !given[`${name}_FILE`]);
  const fixed = { FALAJ_HOST: "127.0.0.1", FALAJ_OPS_HOST: "127.0.0.1", FALAJ_ISSUER: issuer, FALAJ_REALM_URL: issuer };
  return { ...given, ...Object.fromEntries(unset), ...fixed };
}

async function writeCredentials(
  folder: DataFolder,
  installation: Installation,
  env: Environment,
): Promise<Credentials> {
  const { identity, ...access } = installation;
  const stored = folder.readJson<Credentials>(credentialsFile);
  if (!stored) await identity.createUser({ ...access.operator, tenantId: null, roles: ["operator"] });
  // The demo participants are made up, and must never reach the real network.
  const needsDemo = standInOf(env) && !(stored && (await hasTenants(installation)));
  const tenants = needsDemo ? await seedDemo(installation) : (stored?.tenants ?? []);

  const {
    inbound: [inbound = ""],
    receipt: [receipt = ""],
    mls: [mls = ""],
  } = readSettings(webhookSecrets, env);
  const credentials = { ...access, webhookSecrets: { inbound, receipt, mls }, tenants };
  folder.writeJson(credentialsFile, credentials);
  return credentials;
}
