import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REALM } from "@falaj/identity";
import { testRealm } from "../../../infra/keycloak/test-realm.ts";
import { type Clamd, clamdServer } from "../servers/clamd.ts";
import { type Kafka, kafkaServer } from "../servers/kafka.ts";
import { type Keycloak, keycloakServer } from "../servers/keycloak.ts";
import { type Postgres, postgresServer, query } from "../servers/postgres.ts";
import { type Addresses, falaj } from "./replica.ts";

export interface Servers {
  readonly postgres: Postgres;
  readonly kafka: Kafka;
  readonly keycloak: Keycloak;
  readonly clamd: Clamd;
}

export function secretOf(folder: string, holder: string, name: string): string {
  return readFileSync(join(folder, "secrets", holder, name), "utf8");
}

/** Makes the secrets as docker-compose.yml does, and the four servers. None runs yet. */
export async function prepareServers(
  folder: string,
  { baseUrl, opsUrl }: Addresses,
  given: Partial<Servers> = {},
): Promise<Servers> {
  const [postgres, kafka, clamd] = await Promise.all([
    given.postgres ?? postgresServer(folder),
    given.kafka ?? kafkaServer(folder),
    clamdServer(folder),
  ]);
  const { host, pathname } = new URL(postgres.url);
  await falaj(["secrets", join(folder, "secrets"), "--database", `postgresql://${host}${pathname}`]);

  const realmFile = join(folder, `${REALM}-realm.json`);
  writeFileSync(realmFile, JSON.stringify(testRealm));
  const keycloak = await keycloakServer(folder, [realmFile], {
    FALAJ_PUBLIC_URL: baseUrl,
    FALAJ_OPS_URL: opsUrl,
    FALAJ_KEYCLOAK_SECRET: secretOf(folder, "keycloak", "FALAJ_KEYCLOAK_SECRET"),
    FALAJ_OPERATOR_PASSWORD: secretOf(folder, "keycloak", "FALAJ_OPERATOR_PASSWORD"),
  });
  return { postgres, kafka, keycloak, clamd };
}

export async function createRoles(folder: string, postgres: Postgres): Promise<void> {
  await query(postgres.url, secretOf(folder, "postgres", "roles.sql"));
}
