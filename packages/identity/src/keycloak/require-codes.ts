import shipped from "../../../../infra/keycloak/falaj-realm.json" with { type: "json" };
import { ProviderRefusal } from "../admin.ts";
import { type AdminApi, adminApiAs } from "./admin-api.ts";

const FLOWS = "/authentication/flows";
const { authenticationFlows, authenticatorConfig, browserFlow, directGrantFlow } = shipped;

interface Step {
  readonly authenticator?: string;
  readonly authenticatorConfig?: string;
  readonly flowAlias?: string;
  readonly requirement: string;
}

/**
 * Gives an existing realm the sign-in flows of the realm file, which Keycloak imports only once. They are bound last,
 * so a run that is cut short changes no sign-in and can be repeated. False if the realm had them already.
 */
export async function requireCodes(realmUrl: string, admin: { username: string; password: string }): Promise<boolean> {
  const api = adminApiAs(realmUrl, {
    name: admin.username,
    issuer: realmUrl.replace(/[^/]+$/, "master"),
    form: { grant_type: "password", client_id: "admin-cli", ...admin },
    cures: {
      token: "Check FALAJ_KEYCLOAK_ADMIN and FALAJ_KEYCLOAK_ADMIN_PASSWORD.",
      request: "Name an administrator of the master realm in FALAJ_KEYCLOAK_ADMIN.",
    },
  });
  const realm = await api<Record<string, unknown>>("GET", "", { expected: 404 });
  if (realm.status === 404) throw new ProviderRefusal("set-up", `Keycloak has no realm at ${realmUrl}.`);
  const bindings = { browserFlow, directGrantFlow };
  const unbound = Object.entries(bindings).filter(([binding, alias]) => realm.body[binding] !== alias);
  if (unbound.length === 0) return false;

  const { body: flows } = await api<{ id: string; alias: string }[]>("GET", FLOWS);
  for (const [, alias] of unbound) {
    const unfinished = flows.find((flow) => flow.alias === alias);
    if (unfinished) await api("DELETE", `${FLOWS}/${unfinished.id}`);
    const { description, providerId } = flowNamed(alias);
    await api("POST", FLOWS, { body: { alias, description, providerId, topLevel: true } });
    await addSteps(api, alias);
  }
  await api("PUT", "", { body: bindings });
  return true;
}

async function addSteps(api: AdminApi, alias: string): Promise<void> {
  const path = `${FLOWS}/${alias}/executions`;
  const steps: readonly Step[] = flowNamed(alias).authenticationExecutions;
  for (const { authenticator, authenticatorConfig: configAlias, flowAlias, requirement } of steps) {
    if (flowAlias) {
      const { description, providerId } = flowNamed(flowAlias);
      await api("POST", `${path}/flow`, { body: { alias: flowAlias, description, type: providerId } });
    } else {
      await api("POST", `${path}/execution`, { body: { provider: authenticator } });
    }
    const added = (await api<{ id: string }[]>("GET", path)).body.at(-1);
    await api("PUT", path, { body: { ...added, requirement } });
    const config = authenticatorConfig.find((each) => each.alias === configAlias);
    if (config) await api("POST", `/authentication/executions/${added?.id}/config`, { body: config });
    if (flowAlias) await addSteps(api, flowAlias);
  }
}

function flowNamed(alias: string): (typeof authenticationFlows)[number] {
  const flow = authenticationFlows.find((each) => each.alias === alias);
  if (!flow) throw new Error(`The realm file has no flow ${alias}.`);
  return flow;
}
