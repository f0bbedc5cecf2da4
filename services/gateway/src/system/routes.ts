import { getHealth, getInfo, getMe, getMetrics, getReadiness } from "@falaj/contracts/gateway";
import { validatorContract } from "@falaj/contracts/validator";
import { isTestNetwork } from "@falaj/peppol";
import { isDatabaseReady, metricsMediaType, productVersion } from "@falaj/platform";
import { tenantHeaderOf } from "../access/guard.ts";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

export function systemRoutes({ calls, db, env, metrics, network, prepared, settings }: Gateway): Served[] {
  const validator = calls.to(validatorContract);
  const { issuer } = settings;
  const about = { name: "falaj", version: productVersion(), issuer, realm: issuer.split("/").at(-1) ?? "", network };

  const testNetwork = isTestNetwork(env) || undefined;
  return [
    serve(getHealth, async () => {
      await prepared;
      return { status: 200, body: { status: "ok" } };
    }),
    serve(getInfo, async ({ caller, headers }) => {
      const checks = await validator
        .describe(null, caller)
        .catch(() => ({ scanner: "unknown", rulePackId: "unknown" }));
      return { status: 200, body: { ...about, testNetwork, ...checks, tenantId: tenantHeaderOf(headers) } };
    }),
    serve(getMe, async ({ caller: { principal }, headers }) => {
      const { tenantIds } = principal;
      const tenantId = tenantIds.find((id) => id === tenantHeaderOf(headers)) ?? tenantIds[0] ?? null;
      return { status: 200, body: { ...principal, tenantId } };
    }),
    serve(getReadiness, async () => {
      const ready = await isDatabaseReady(db);
      return { status: ready ? 200 : 503, body: { ready } };
    }),
    serve(getMetrics, async () => ({
      status: 200,
      body: Buffer.from(await metrics.render()),
      headers: { "content-type": metricsMediaType },
    })),
  ];
}
