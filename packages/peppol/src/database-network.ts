import type { Network } from "@falaj/contracts";
import {
  type Environment,
  type Queryable,
  readSettings,
  type ServiceContext,
  SettingsError,
  sql,
  takeLock,
} from "@falaj/platform";
import { lookupSettings, networkSettings } from "./settings.ts";

const NETWORKS = {
  sandbox: { name: "the sandbox", settings: "FALAJ_NETWORK=sandbox" },
  peppol: { name: "Peppol", settings: "FALAJ_NETWORK=peppol" },
  "peppol-test": {
    name: "Peppol's test network",
    settings: "FALAJ_NETWORK=peppol and the test network's FALAJ_SML_ZONE",
  },
  private: { name: "a private test network", settings: "FALAJ_NETWORK=peppol and FALAJ_PEPPOL_TEST_SMP" },
  "peppol-live": { name: "Peppol's live network", settings: "FALAJ_NETWORK=peppol and no FALAJ_SML_ZONE" },
};

/** Plain `peppol` is all that documents tell of a database that has no label yet. */
type DatabaseNetwork = keyof typeof NETWORKS;

const LIVE_ZONES = /^(participant\.sml\.prod\.tech\.peppol\.org|edelivery\.tech\.ec\.europa\.eu)\.?$/i;

type Context = Pick<ServiceContext, "db" | "env">;

/** Throws if the database belongs to another network than the settings name. */
export async function demandDatabaseNetwork({ db, env }: Context): Promise<void> {
  demand(await readLabel(db), configuredNetwork(env));
}

/** The ledger's part: as `demandDatabaseNetwork`, but a database that has no network yet gets one. */
export async function claimDatabaseNetwork(
  { db, env }: Context,
  networksOfDocuments: (tx: Queryable) => Promise<readonly Network[]>,
): Promise<void> {
  const configured = configuredNetwork(env);
  const owner = await db.transaction(async (tx) => {
    await takeLock(tx, "database network");
    const label = await readLabel(tx);
    if (label && label !== "peppol") return label;
    const found = await networksOfDocuments(tx);
    // With documents of both it opens on either, and a look at it in the sandbox must not lock the real ones out.
    if (found.length > 1 && configured === "sandbox") return configured;
    const [only = configured] = found.length > 1 ? [] : found;
    const taken = configured.startsWith(only) ? configured : only;
    await tx.query(sql`COMMENT ON SCHEMA ledger IS ${sql.lit(taken)}`);
    return taken;
  });
  demand(owner, configured);
}

/** The label is the comment on the ledger's schema: every service's role may read that, and backups keep it. */
// Untyped SQL: it reads the catalogue, which no Prisma schema describes.
async function readLabel(db: Queryable): Promise<DatabaseNetwork | undefined> {
  const [row] = await db.query(
    sql<{ label: string | null }>`SELECT obj_description(to_regnamespace('ledger'), 'pg_namespace') AS label`,
  );
  return (Object.keys(NETWORKS) as DatabaseNetwork[]).find((network) => network === row?.label);
}

function configuredNetwork(env: Environment): DatabaseNetwork {
  const { network, zone, testSmp } = readSettings({ network: networkSettings.network, ...lookupSettings }, env);
  if (network === "sandbox") return network;
  if (testSmp) return "private";
  return LIVE_ZONES.test(zone) ? "peppol-live" : "peppol-test";
}

/** Peppol in form only: nothing on it reaches a real buyer or the tax authority. */
export function isTestNetwork(env: Environment): boolean {
  return ["private", "peppol-test"].includes(configuredNetwork(env));
}

function demand(owner: DatabaseNetwork | undefined, configured: DatabaseNetwork): void {
  if (owner === undefined || configured.startsWith(owner)) return;
  const [kept, wanted] = [NETWORKS[owner], NETWORKS[configured]];
  throw new SettingsError(
    [
      `This database belongs to ${kept.name}, but the settings name ${wanted.name}.`,
      "A database stays on one network, or trial invoices would reach real buyers, and real ones would not.",
      `To go on with this database, give every service ${kept.settings}.`,
      `To use ${wanted.name}, start on an empty database. \`falaj carry\` brings your tenants and master data over.`,
    ].join("\n"),
  );
}
