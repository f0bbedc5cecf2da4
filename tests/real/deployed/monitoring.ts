import { readFileSync } from "node:fs";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { query } from "../servers/postgres.ts";

const read = (path) => readFileSync(productPath(path), "utf8");
const matchesOf = (text, pattern) => [...new Set(text.match(pattern))].sort();

export function testMonitoring({ services, servers, gateways }) {
  const alerts = read("infra/monitoring/alerts.yml");

  test("every metric that an alert or the dashboard names is exposed", async () => {
    const pages = await Promise.all(
      Object.values(services).map(async ([{ privateUrl }]) => (await fetch(`${privateUrl}/metrics`)).text()),
    );
    const exposed = matchesOf(pages.join("\n"), /(?<=^# TYPE )\w+|^\w+/gm);
    // The access point does not run here. Its own test looks for the metrics of its alerts.
    const [common] = alerts.split("name: falaj-access-point");
    const named = matchesOf(common + read("infra/monitoring/dashboard.json"), /\b(falaj|process)_\w+/g);
    expect(named.length).toBeGreaterThan(10);
    // A validator has this one only while it shadows the official pack.
    expect(named.filter((name) => !exposed.includes(name))).toEqual(["falaj_shadow_comparisons_total"]);
    expect(read("services/validator/src/engines/shadow.ts")).toContain('"falaj_shadow_comparisons_total"');
  });

  test("the manual explains every alert", () => {
    expect(matchesOf(read("docs/operations.md"), /\bFalaj[A-Z]\w+/g)).toEqual(matchesOf(alerts, /(?<=alert: )\w+/g));
  });

  test("a request's id follows its invoice through a call, an event and the jobs of other services", async () => {
    const { erp, anEnvelope } = gateways[0].tenant("demo");
    const { operator } = gateways[0];
    // With sending paused, its tax report stops in the ledger's queue, having been to reporting and back.
    await operator.put("/ops/dispatch", { paused: true });
    const envelope = anEnvelope({ buyer: { endpoint: { value: "9900000098" } } });
    await erp.post("/ingest", envelope, { "x-request-id": "follow-this-invoice" });
    const waiting = `
      SELECT leg FROM ledger.jobs JOIN ledger.transmissions ON backend_tx_id = id WHERE request_id = 'follow-this-invoice'`;
    await expect.poll(() => query(servers.postgres.url, waiting)).toEqual([{ leg: "C5_C2" }]);
    await operator.put("/ops/dispatch", { paused: false });
    await erp.settled(envelope.invoice.id);
  });
}
