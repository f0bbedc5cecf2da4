import { signInByDevice } from "@falaj/identity";
import { type Environment, gatewayAddresses, readSettings } from "@falaj/platform/settings";
import { localCredentials } from "../local/read-credentials.ts";
import { tokenFor } from "../local/tokens.ts";
import { type Ops, opsClient, unreachable } from "./ops-client.ts";
import { operatorSettings } from "./settings.ts";

/** Signs in as an operator. A secret comes from the environment, a file or a browser: never from an argument. */
export async function connectAsOperator(env: Environment): Promise<Ops> {
  const { opsUrl, token } = readSettings(operatorSettings, env);
  if (!opsUrl) return connectToLocalMode(env);
  return opsClient(opsUrl, token ?? (await signInWithBrowser(env)));
}

async function connectToLocalMode(env: Environment): Promise<Ops> {
  const { opsUrl, tokenUrl, operator } = localCredentials(env, "FALAJ_OPS_URL");
  return opsClient(opsUrl, await tokenFor(tokenUrl, operator).catch(unreachable(tokenUrl)));
}

async function signInWithBrowser(env: Environment): Promise<string> {
  const { issuer } = readSettings({ issuer: gatewayAddresses.issuer }, env);
  return signInByDevice(issuer, (url) => console.error(`To sign in as an operator, open ${url}`)).catch(
    unreachable(issuer),
  );
}
