import { existsSync } from "node:fs";
import { join } from "node:path";
import { tenantIdPattern } from "@falaj/contracts";
import {
  type CarriedTenant,
  codeOf,
  createDatabase,
  createLogger,
  type Environment,
  type Logger,
  Outbox,
  openPostgres,
  type Storage,
} from "@falaj/platform";
import { DataFolder } from "../local/data-folder.ts";
import { madeUp } from "../local/demo-tenants.ts";
import { carryTenants } from "../services.ts";
import { embeddedDatabase, locationOf } from "./location.ts";

const NO_SUCH_TABLE = "42P01";

/** `choices` are such as `acme` and `demo=acme`. */
export async function carry(trial: string, choices: readonly string[], env: Environment): Promise<CarriedTenant[]> {
  const { url } = locationOf(env);
  if (!url) throw new Error("Set DATABASE_URL to the database that is to get the tenants.");
  const renames = new Map(choices.map(readChoice));
  const log = createLogger("error");
  const source = await openTrial(trial, log);
  const target = openPostgres({ url, poolSize: 2 }, log);
  try {
    const [from, to] = [createDatabase(source.pool), createDatabase(target.pool)];
    const outbox = new Outbox({ name: "gateway", db: to, log });
    const carried = await carryTenants({ from, to, outbox, renames, madeUp });
    if (carried.length > 0) return carried;
    throw new Error("The trial has only the demo tenants. To carry one, name it: --tenant demo=<its new id>.");
  } catch (cause) {
    if (codeOf(cause) !== NO_SUCH_TABLE) throw cause;
    throw new Error("Falaj has never run on one of the two databases. Start it once on the new one first.", { cause });
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

function readChoice(choice: string): [string, string] {
  const [trialId = "", id = trialId] = choice.split(/=(.*)/s);
  if (new RegExp(tenantIdPattern).test(id)) return [trialId, id];
  throw new Error(`--tenant ${choice}: an id is up to 64 letters, digits, - and _.`);
}

async function openTrial(trial: string, log: Logger): Promise<Storage> {
  if (/^postgres(ql)?:\/\//.test(trial)) return openPostgres({ url: trial, poolSize: 2 }, log);
  const database = join(trial, embeddedDatabase);
  if (!existsSync(database))
    throw new Error(`${trial} holds no database. Name the trial's FALAJ_DATA_DIR, or its URL.`);
  const release = await new DataFolder(trial).lock().catch((cause: unknown) => {
    throw new Error(`Falaj is running on ${trial}. Stop it first.`, { cause });
  });
  const { pool, close } = await (await import("@falaj/platform/embedded")).openEmbedded(database, log);
  return { pool, close: () => close().finally(release) };
}
