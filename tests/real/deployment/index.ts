import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ServiceName, serviceNames } from "@falaj/contracts";
import { keycloakAdmin, REALM, tokenUrlOf } from "@falaj/identity";
import type { Environment } from "@falaj/platform";
import { addressSettings } from "../../../packages/cli/src/deployed/settings.ts";
import {
  type Credentials,
  credentialsFile,
  type TenantCredentials,
} from "../../../packages/cli/src/local/credentials.ts";
import { seedDemo } from "../../../packages/cli/src/local/demo-tenants.ts";
import { Falaj } from "../../harness/falaj.ts";
import { scratchFolder } from "../servers/scratch-folder.ts";
import type { Server } from "../servers/server.ts";
import { type TestNetwork, testNetworkSettings } from "./network.ts";
import { type Addresses, freeAddresses, type Replica, replicaOf } from "./replica.ts";
import { createRoles, prepareServers, type Servers, secretOf } from "./servers.ts";

export type { Replica };

// Exiting ends the child processes, which the default action of a signal would leave running.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

type Some<Value> = readonly [Value, ...Value[]];
/** A deployment runs the sandbox or the access point, never both. */
type ByService<Value> = Readonly<
  Record<(typeof serviceNames)[number], Some<Value>> & Partial<Record<ServiceName, Some<Value>>>
>;

export interface DeploymentOptions {
  /** One of each, unless this says more. */
  readonly replicas?: Partial<Record<ServiceName, number>>;
  /** Given to every process, over the deployment's own. */
  readonly settings?: Environment;
  /** With it, the access point runs in place of the sandbox. */
  readonly testNetwork?: TestNetwork;
  /** In place of the single ones. The deployment starts and stops them. */
  readonly servers?: Partial<Pick<Servers, "postgres" | "kafka">>;
  /** Given to one replica, over all others. `folder` is the deployment's. */
  replicaSettings?(service: ServiceName, index: number, folder: string): Environment;
}

export interface Deployment {
  /** Each has `stop()` and `start()`. */
  readonly servers: Servers;
  /** Each has `stop()`, `kill()` and `start()`, and keeps its ports. */
  readonly services: ByService<Replica>;
  /** The product as seen through each gateway, with the two demo tenants. Webhooks go to the first. */
  readonly gateways: readonly [Falaj, ...Falaj[]];
  readonly credentialsFile: string;
  /** Holds the logs, the secrets and the data. */
  readonly folder: string;
  /** Ends everything, and removes the folder unless it is to be kept. */
  stop(options?: { keepFolder: boolean }): Promise<void>;
}

/** The built product as eight services, on the four real servers, on loopback. It throws if any cannot start. */
export async function startDeployment(options: DeploymentOptions = {}): Promise<Deployment> {
  const { replicas = {}, settings, testNetwork } = options;
  const names: ServiceName[] = [...serviceNames, testNetwork ? "access-point" : "sandbox"];
  const folder = await scratchFolder();
  const addresses = await byService(names, (name) =>
    Promise.all(Array.from({ length: replicas[name] ?? 1 }, freeAddresses)),
  );
  const servers = await prepareServers(folder, addresses.gateway[0], options.servers);
  const envOf = (name: ServiceName): Environment => ({
    ...settingsFor(servers, addresses, folder),
    ...(testNetwork ? testNetworkSettings(name, testNetwork) : sandboxSettings(addresses.gateway[0])),
    ...settings,
  });
  const services = await byService(names, async (name) =>
    (addresses[name] ?? []).map((each, index) =>
      replicaOf(name, each, folder, { ...envOf(name), ...options.replicaSettings?.(name, index, folder) }),
    ),
  );
  const processes = Object.values(services).flat();

  const stop = async ({ keepFolder } = { keepFolder: false }): Promise<void> => {
    await Promise.all(processes.map((replica) => replica.kill()));
    await Promise.all(Object.values(servers).map((server: Server) => server.stop()));
    if (keepFolder) console.error(`The deployment's logs are in ${folder}.`);
    else rmSync(folder, { recursive: true });
  };

  try {
    const { postgres, ...others } = servers;
    await postgres.start();
    await createRoles(folder, postgres);
    await Promise.all([...Object.values(others), ...processes].map((each) => each.start()));
    const credentials = await provision(servers, addresses.gateway[0], folder);
    const files = addresses.gateway.map(({ baseUrl, opsUrl }, index) => {
      const file = join(folder, `${index}-${credentialsFile}`);
      writeFileSync(file, JSON.stringify({ ...credentials, baseUrl, opsUrl }), { mode: 0o600 });
      return file;
    });
    const gateways = (await Promise.all(files.map(Falaj.at))) as [Falaj];
    return { servers, services, gateways, credentialsFile: files[0] as string, folder, stop };
  } catch (error) {
    await stop({ keepFolder: true });
    throw error;
  }
}

async function byService<Value>(
  names: readonly ServiceName[],
  make: (name: ServiceName) => Promise<Value[]>,
): Promise<ByService<Value>> {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await make(name)])));
}

function issuerOf({ keycloak }: Servers): string {
  return `${keycloak.url}/realms/${REALM}`;
}

function settingsFor(servers: Servers, addresses: ByService<Addresses>, folder: string): Environment {
  const urls = Object.entries(addresses).map(([name, replicas]) => [
    addressSettings[name as ServiceName].name,
    replicas.map(({ privateUrl }) => privateUrl).join(","),
  ]);
  return {
    ...Object.fromEntries(urls),
    HOME: folder,
    FALAJ_CHROMIUM: process.env.FALAJ_CHROMIUM,
    FALAJ_KAFKA_BROKERS: servers.kafka.broker,
    FALAJ_CLAMD: servers.clamd.address,
    FALAJ_ISSUER: issuerOf(servers),
    FALAJ_RATE_LIMIT: "0",
  };
}

function sandboxSettings({ baseUrl }: Addresses): Environment {
  return { FALAJ_NETWORK: "sandbox", FALAJ_SANDBOX_GATEWAY_URL: baseUrl, FALAJ_CALLBACK_ALLOW_LOOPBACK: "1" };
}

async function provision(servers: Servers, { baseUrl, opsUrl }: Addresses, folder: string): Promise<Credentials> {
  const realmUrl = issuerOf(servers);
  const identity = keycloakAdmin({ realmUrl, clientSecret: secretOf(folder, "keycloak", "FALAJ_KEYCLOAK_SECRET") });
  const operator = { username: "operator", password: secretOf(folder, "keycloak", "FALAJ_OPERATOR_PASSWORD") };
  const access = { baseUrl, opsUrl, tokenUrl: tokenUrlOf(realmUrl), operator };
  const webhook = (name: string): string => secretOf(folder, "inbound", `FALAJ_WEBHOOK_SECRET_${name}`);
  const seed = (): Promise<TenantCredentials[]> => seedDemo({ ...access, identity });
  return {
    ...access,
    webhookSecrets: { inbound: webhook("INBOUND"), receipt: webhook("RECEIPT"), mls: webhook("MLS") },
    // Keycloak's first requests load so much code that, on a busy machine, they can miss their deadline.
    tenants: await seed().catch(seed).catch(seed),
  };
}
