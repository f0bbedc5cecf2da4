import { reportingContract } from "@falaj/contracts/reporting";
import { documentData } from "@falaj/contracts/testing";
import { newEvent } from "@falaj/platform";
import { startForTest } from "@falaj/platform/testing";
import { reportingService } from "../service.ts";

/** The reporting service on the real platform, with the given answers for the ledger's calls. */
export async function startReporting({ ledger = {}, env = {} }) {
  const handlers = { reportingProblem: async () => null, findWhollyCredited: async () => [], ...ledger };
  const platform = await startForTest([reportingService()], {
    env: { FALAJ_NETWORK: "sandbox", ...env },
    neighbours: [{ service: "ledger", handlers }],
  });
  const api = Object.entries(platform.calls.to(reportingContract)).map(([name, call]) => [
    name,
    (input = null) => call(input, { requestId: "test" }),
  ]);
  return { ...platform, api: Object.fromEntries(api) };
}

export function changed(tenantId, document) {
  return newEvent(
    "leg.changed",
    { tenantId, subject: document.integrationId, requestId: "test" },
    documentData({ document }),
  );
}
