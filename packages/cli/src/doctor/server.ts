import type { ResponseOf } from "@falaj/contracts";
import type { getInfo } from "@falaj/contracts/gateway";
import { getDispatch } from "@falaj/contracts/ledger";
import { listDeadLetters } from "@falaj/contracts/upkeep";
import { type Environment, readSettings } from "@falaj/platform";
import { connectToApi } from "../api/connect.ts";
import { apiSettings } from "../api/settings.ts";
import { localCredentials } from "../local/read-credentials.ts";
import { connectAsOperator } from "../ops/connect.ts";
import { unreachable } from "../ops/ops-client.ts";
import { PAUSED_ADVICE } from "../ops/paused.ts";
import { counted } from "../terminal/text.ts";
import { type Diagnosis, note, ok, problem } from "./check.ts";

type Info = ResponseOf<typeof getInfo, 200>;

async function infoOf(env: Environment): Promise<Info & { url: string }> {
  const url = readSettings(apiSettings, env).baseUrl ?? localCredentials(env, "FALAJ_URL").baseUrl;
  const answer = await fetch(`${url}/info`, { signal: AbortSignal.timeout(10_000) }).catch(unreachable(url));
  const info = (await answer.json().catch(() => undefined)) as Info | undefined;
  if (!info?.network) {
    throw new Error(`${url}/info answered ${answer.status}, but not as Falaj does. Is that the address of its API?`);
  }
  return { ...info, url };
}

export function isRunningLocally(env: Environment): Promise<boolean> {
  return infoOf(env).then(
    () => true,
    () => false,
  );
}

export async function server(env: Environment): Promise<Diagnosis> {
  const { url, version, network, testNetwork, scanner, rulePackId } = await infoOf(env);
  if (scanner === "unknown") return problem(`${url} cannot reach its validator.`);
  return ok(
    `Falaj ${version} at ${url}: the ${testNetwork ? "test" : network} network, ${rulePackId}, the ${scanner} scanner.`,
  );
}

export async function signIn(env: Environment): Promise<Diagnosis> {
  const client = connectToApi(env);
  const { name, tenantId } = await client.me();
  const { total } = await client.searchPage({ limit: 1 });
  return ok(`${name} acts for ${tenantId}, which has ${counted(total, "document")}.`);
}

export async function backlog(env: Environment): Promise<Diagnosis> {
  const ops = await connectAsOperator(env);
  const { items, nextCursor } = await ops(listDeadLetters);
  const more = nextCursor ? "More than " : "";
  if (items.length > 0) return problem(`${more}${counted(items.length, "dead letter")}. Read GET /ops/dead-letters.`);
  if ((await ops(getDispatch)).paused) return note(PAUSED_ADVICE);
  return ok("Sending is on, and there are no dead letters.");
}
