import { sandboxContract } from "@falaj/contracts/sandbox";
import { type Environment, readSettings, type ServiceContext, type Values } from "@falaj/platform";
import type { AccessPoint } from "./access-point.ts";
import { type Directory, peppolDirectory } from "./lookup/directory.ts";
import { phossAccessPoint } from "./phoss/phoss.ts";
import { SANDBOX_IDS, sandboxAccessPoint, sandboxDirectory } from "./sandbox-client.ts";
import { accessPointSettings, lookupSettings, networkSettings, peppolSettings } from "./settings.ts";

type Context = Pick<ServiceContext, "env" | "calls">;

/** The network that the settings name, and who we and the tax authority are on it. */
export function networkOf(env: Environment): Values<typeof networkSettings> & Values<typeof peppolSettings> {
  const settings = readSettings(networkSettings, env);
  return { ...settings, ...(settings.network === "sandbox" ? SANDBOX_IDS : readSettings(peppolSettings, env)) };
}

export function accessPointOf({ env, calls }: Context): AccessPoint {
  if (readSettings(networkSettings, env).network === "sandbox") return sandboxAccessPoint(calls.to(sandboxContract));
  return phossAccessPoint(readSettings(accessPointSettings, env), directoryOf({ env, calls }));
}

export function directoryOf({ env, calls }: Context): Directory {
  if (readSettings(networkSettings, env).network === "sandbox") return sandboxDirectory(calls.to(sandboxContract));
  return peppolDirectory(readSettings(lookupSettings, env));
}
