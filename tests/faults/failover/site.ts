import { rm } from "node:fs/promises";
import type { Deployment, DeploymentOptions } from "../../real/deployment/index.ts";
import { secretOf } from "../../real/deployment/servers.ts";
import { type KafkaCluster, kafkaCluster } from "../../real/servers/kafka-cluster.ts";
import { type PostgresPair, postgresPair } from "../../real/servers/postgres-pair.ts";
import { startProxy, type TcpProxy } from "../../real/servers/proxy.ts";
import { scratchFolder } from "../../real/servers/scratch-folder.ts";

/** A deployment with a server to spare of each kind that keeps data. */
export interface Site {
  readonly deployment: Deployment;
  readonly postgres: PostgresPair;
  readonly kafka: KafkaCluster;
  /** The first ledger's way to the database. */
  readonly ledgerLink: TcpProxy;
}

interface PreparedSite extends Omit<Site, "deployment"> {
  readonly plan: DeploymentOptions;
  clear(options: { keepFolder: boolean }): Promise<void>;
}

export async function prepareSite(): Promise<PreparedSite> {
  const folder = await scratchFolder();
  const [postgres, kafka] = await Promise.all([
    postgresPair(folder),
    kafkaCluster(folder, { brokers: 3, controllers: 3 }),
  ]);
  const ledgerLink = await startProxy(postgres.url);
  const { port } = new URL(ledgerLink.url);
  return {
    postgres,
    kafka,
    ledgerLink,
    plan: {
      replicas: { gateway: 2, ledger: 2 },
      settings: { FALAJ_SANDBOX_STRANGERS: "accept" },
      servers: { postgres, kafka },
      replicaSettings: (service, index, secrets) =>
        service === "ledger" && index === 0
          ? { DATABASE_URL: Object.assign(new URL(secretOf(secrets, service, "DATABASE_URL")), { port }).href }
          : {},
    },
    clear: async ({ keepFolder }) => {
      ledgerLink.close();
      if (keepFolder) console.error(`The logs of PostgreSQL and Kafka are in ${folder}.`);
      else await rm(folder, { recursive: true });
    },
  };
}
