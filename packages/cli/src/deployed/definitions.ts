import type { ServiceName } from "@falaj/contracts";
import {
  type Environment,
  gatewayAddresses,
  readSettings,
  type ServiceDefinition,
  SettingsError,
} from "@falaj/platform";
import { privateServices } from "../services.ts";
import { keycloakSettings } from "./settings.ts";

type Load = (env: Environment) => Promise<ServiceDefinition>;

const loaders: Record<ServiceName, Load> = {
  ...privateServices,
  gateway,
  validator,
  "access-point": accessPoint,
  sandbox,
};

export function definitionOf(name: ServiceName, env: Environment): Promise<ServiceDefinition> {
  return loaders[name](env);
}

async function gateway(env: Environment): Promise<ServiceDefinition> {
  const { gatewayService } = await import("@falaj/gateway-service");
  const { keycloakAdmin } = await import("@falaj/identity");
  const { issuer, realmUrl = issuer, clientSecret } = readSettings({ ...gatewayAddresses, ...keycloakSettings }, env);
  return gatewayService({ identity: keycloakAdmin({ realmUrl, clientSecret }) });
}

async function validator(): Promise<ServiceDefinition> {
  return (await import("@falaj/validator-service")).validatorService({ demandsClamd: true });
}

async function accessPoint(env: Environment): Promise<ServiceDefinition> {
  if (!(await import("@falaj/peppol")).usesOwnAccessPoint(env)) {
    throw new SettingsError(
      "The access point runs only with FALAJ_NETWORK=peppol, and without FALAJ_ACCESS_POINT_URL.",
    );
  }
  return (await import("@falaj/access-point-service")).accessPointService();
}

/** It signs receipts, so beside a real network it could mark real invoices as reported. */
async function sandbox(env: Environment): Promise<ServiceDefinition> {
  const { networkSettings } = await import("@falaj/peppol");
  if (readSettings(networkSettings, env).network !== "sandbox") {
    throw new SettingsError(`The sandbox runs only with ${networkSettings.network.name}=sandbox.`);
  }
  return (await import("@falaj/sandbox/network")).sandboxNetwork();
}
