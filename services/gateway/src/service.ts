import { packInForce } from "@falaj/checking/settings";
import type { IdentityAdmin } from "@falaj/identity";
import { directoryOf } from "@falaj/peppol";
import { readSettings, type Service, type ServiceContext, type ServiceDefinition } from "@falaj/platform";
import { headroom } from "@falaj/platform/fairness";
import { createGuard } from "./access/guard.ts";
import { ProviderChanges } from "./access/provider-changes.ts";
import { tokenVerifier } from "./access/tokens.ts";
import { createAdmission } from "./admission/admission.ts";
import { IngestJobs } from "./async-ingest/jobs.ts";
import { pruningWorkers } from "./async-ingest/pruning.ts";
import { ingestWorker } from "./async-ingest/worker.ts";
import { serveConsole, serveOperatorConsole } from "./console/serve-console.ts";
import { serveReference } from "./contract/reference.ts";
import { FileJobs } from "./files/jobs.ts";
import type { Gateway } from "./gateway.ts";
import { buildApp } from "./http/app.ts";
import { drain, listen, tlsOf } from "./http/listeners.ts";
import { Pacing } from "./http/pacing.ts";
import { offNetworkTest } from "./lookup/reach.ts";
import { recorded } from "./operator-actions/record.ts";
import { taxNumberCalls } from "./review/tax-numbers.ts";
import { features } from "./routes.ts";
import { gatewaySettings } from "./settings.ts";
import { openStore } from "./store.ts";
import { tenantFacts } from "./tenants/facts.ts";
import { participantCalls } from "./tenants/participant-calls.ts";

export { carryTenants } from "./tenants/carry.ts";

export interface GatewayParts extends Partial<Pick<Gateway, "prepared">> {
  readonly identity: IdentityAdmin;
  onListening?(urls: { baseUrl: string; opsUrl: string }): void;
}

export function gatewayService(parts: GatewayParts): ServiceDefinition {
  return { name: "gateway", folder: "services/gateway", create: (context) => create(context, parts) };
}

async function create(context: ServiceContext, { identity, prepared, onListening }: GatewayParts): Promise<Service> {
  const settings = readSettings(gatewaySettings, context.env);
  const directory = directoryOf(context);
  const factsOf = tenantFacts(context.db);
  const isOffNetwork = offNetworkTest(directory);
  const pacing = new Pacing(headroom);
  const calls = pacing.paced(context.calls);
  const gateway: Gateway = {
    ...context,
    ...openStore(context),
    settings,
    pacing,
    calls,
    network: directory.network,
    rulePackId: packInForce(context.env),
    directory,
    isOffNetwork,
    identity,
    providerChanges: new ProviderChanges(context),
    prepared,
    factsOf,
    admission: createAdmission({ ...context, calls, factsOf, isOffNetwork }),
    ingestJobs: new IngestJobs(context),
    fileJobs: new FileJobs(context),
  };

  const guard = createGuard(tokenVerifier(settings), factsOf);
  const routes = features.flatMap((routesOf) => routesOf(gateway)).map((served) => recorded(gateway, served));
  const opsRoutes = routes.filter(({ route }) => route.path.startsWith("/ops/"));
  const apiRoutes = routes.filter((served) => !opsRoutes.includes(served));
  const api = await buildApp(gateway, { routes: apiRoutes, guard, tls: tlsOf(settings) });
  const ops = await buildApp(gateway, { routes: opsRoutes, guard });
  await serveConsole(api, settings.issuer);
  await serveOperatorConsole(ops, gateway);
  await serveReference(api, apiRoutes, "Falaj", gateway);
  await serveReference(ops, opsRoutes, "Falaj operations", gateway);

  return {
    calls: [participantCalls(gateway), taxNumberCalls(gateway)],
    workers: [
      ingestWorker(gateway),
      gateway.fileJobs.worker(gateway),
      gateway.providerChanges.worker(),
      ...pruningWorkers(gateway),
    ],
    open: async () => {
      const opsUrl = await listen(ops, settings.opsHost, settings.opsPort, gatewaySettings.opsPort.name);
      const baseUrl = await listen(api, settings.host, settings.port, gatewaySettings.port.name);
      onListening?.({ baseUrl, opsUrl });
    },
    drain: async () => {
      await Promise.all([drain(api), drain(ops)]);
    },
  };
}
