import { readFileSync } from "node:fs";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { query } from "../servers/postgres.ts";

const read = (path) => readFileSync(productPath(path), "utf8");
const matchesOf = (text, pattern) => [...new Set(text.match(pattern))];

export function testMonitoring({ services, servers, gateways }) {
  const alerts = read("infra/monitoring/alerts.yml");

  test("every metric that an alert or the dashboard names is exposed", async () => {
    const pages = await Promise.all(
      Object.values(services).map(async ([{ privateUrl }]) => (await fetch(`${privateUrl}/metrics`)).text()),
    );
    const exposed = matchesOf(pages.join("\n"), /(?<=^# TYPE )\w+|^\w+/gm);
    const named = matchesOf(alerts + read("infra/monitoring/dashboard.json"), /\b(falaj|process)_\w+/g);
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
    const envelope = anEnvelope();
    await erp.post("/ingest", envelope, { "x-request-id": "follow-this-invoice" });
    await erp.settled(envelope.invoice.id);
    const published = (service) =>
      query(
        servers.postgres.url,
        `SELECT event->>'type' AS type FROM ${service}.published_events, json_array_elements(events::json) AS event
         WHERE event->>'requestId' = 'follow-this-invoice'`,
      );
    await expect.poll(() => published("ledger")).toContainEqual({ type: "document.admitted" });
    await expect.poll(() => published("reporting")).toContainEqual({ type: "report.submitted" });
  });
}
