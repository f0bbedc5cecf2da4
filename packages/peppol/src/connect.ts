import { commonNameOf, providerIdOf, readCertificates } from "@falaj/as4/pki";
import { accessPointContract } from "@falaj/contracts/access-point";
import { sandboxContract } from "@falaj/contracts/sandbox";
import {
  type Environment,
  messageOf,
  optional,
  readSettings,
  type ServiceContext,
  SettingsError,
  type Values,
} from "@falaj/platform";
import type { AccessPoint } from "./access-point.ts";
import { type Directory, peppolDirectory } from "./lookup/directory.ts";
import { ownAccessPoint } from "./own-client.ts";
import { phossAccessPoint } from "./phoss/phoss.ts";
import { SANDBOX_IDS, sandboxAccessPoint, sandboxDirectory } from "./sandbox-client.ts";
import { accessPointSettings, keySettings, lookupSettings, networkSettings, peppolSettings } from "./settings.ts";

type Context = Pick<ServiceContext, "env" | "calls">;

/** The network that the settings name, and who we and the tax authority are on it. */
export function networkOf(env: Environment): Values<typeof networkSettings> & Values<typeof peppolSettings> {
  const settings = readSettings(networkSettings, env);
  if (settings.network === "sandbox") return { ...settings, ...SANDBOX_IDS };
  const providerId = { ...peppolSettings.providerId, fallback: providerIdInCertificate(env) };
  return { ...settings, ...readSettings({ ...peppolSettings, providerId }, env) };
}

function providerIdInCertificate(env: Environment): string | undefined {
  const { pem } = readSettings({ pem: optional(keySettings.as4Cert) }, env);
  try {
    const certificate = pem ? readCertificates(pem).find(({ ca }) => !ca) : undefined;
    return certificate && providerIdOf(commonNameOf(certificate) ?? "");
  } catch (error) {
    throw new SettingsError(`${keySettings.as4Cert.name}: ${messageOf(error)}`);
  }
}

export function usesOwnAccessPoint(env: Environment): boolean {
  const { network, url } = readSettings({ ...networkSettings, url: accessPointSettings.url }, env);
  return network === "peppol" && url === undefined;
}

export function accessPointOf({ env, calls }: Context): AccessPoint {
  if (readSettings(networkSettings, env).network === "sandbox") return sandboxAccessPoint(calls.to(sandboxContract));
  if (usesOwnAccessPoint(env)) return ownAccessPoint(calls.to(accessPointContract));
  const { url = "", ...settings } = readSettings(accessPointSettings, env);
  if (readSettings(lookupSettings, env).testSmp) {
    const names = `${lookupSettings.testSmp.name} and ${accessPointSettings.url.name}`;
    throw new SettingsError(`Set only one of ${names}: phoss-ap would not keep to the test network.`);
  }
  return phossAccessPoint({ url, ...settings }, directoryOf({ env, calls }));
}

export function directoryOf({ env, calls }: Context): Directory {
  if (readSettings(networkSettings, env).network === "sandbox") return sandboxDirectory(calls.to(sandboxContract));
  return peppolDirectory(readSettings(lookupSettings, env));
}
