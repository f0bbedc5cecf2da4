import { afterAll, afterEach, describe } from "vitest";
import { startDeployment } from "../deployment/index.ts";
import { testAdmissionRaces } from "./admission-races.ts";
import { testMonitoring } from "./monitoring.ts";
import { testOutages } from "./outages.ts";
import { testProcesses } from "./processes.ts";
import { testRestore } from "./restore.ts";
import { testSeparation } from "./separation.ts";
import { testTokens } from "./tokens.ts";

// A deployment takes most of a minute to start, so these take turns on one. Its start is a test too: two replicas
// migrate the same empty schema at once, before Kafka and Keycloak are up.
const deployment = await startDeployment({
  replicas: { gateway: 2, ledger: 2 },
  settings: { FALAJ_SANDBOX_STRANGERS: "accept" },
});
let hasFailed = false;
afterEach(({ task }) => {
  hasFailed ||= task.result?.state === "fail";
});
afterAll(() => deployment.stop({ keepFolder: hasFailed }));

describe("with two gateways and two ledgers", () => testAdmissionRaces(deployment));
describe("services are kept apart", () => testSeparation(deployment));
describe("tokens from Keycloak", () => testTokens(deployment));
describe("monitoring", () => testMonitoring(deployment));
describe("a process", () => testProcesses(deployment));
describe("an outage", () => testOutages(deployment));
describe("a restored deployment", () => testRestore(deployment));
