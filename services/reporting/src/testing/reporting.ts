import { randomUUID } from "node:crypto";
import { reportingContract } from "@falaj/contracts/reporting";
import { newEvent } from "@falaj/platform";
import { startForTest } from "@falaj/platform/testing";
import { reportingService } from "../service.ts";

/** The reporting service on the real platform, with the given answers for the ledger's calls. */
export async function startReporting({ ledger = {}, accessPoint = { network: "sandbox" }, env = {} }) {
  const handlers = { isDispatchPaused: async () => false, ...ledger };
  const platform = await startForTest([reportingService({ accessPoint })], {
    env: { FALAJ_NETWORK: "sandbox", ...env },
    neighbours: [{ service: "ledger", handlers }],
  });
  const api = Object.entries(platform.calls.to(reportingContract)).map(([name, call]) => [
    name,
    (input = null) => call(input, { requestId: "test" }),
  ]);
  return { ...platform, api: Object.fromEntries(api) };
}

let clock = Date.now();

/** A compliant tax invoice for 210.00, newer than every one made before it. */
export function aSummary({ header = {}, ...standing } = {}) {
  const integrationId = standing.integrationId ?? `INV-${randomUUID()}`;
  return {
    integrationId,
    revision: 1,
    direction: "outbound",
    createdAt: new Date(clock++).toISOString(),
    routeClass: "normal",
    reportOnly: false,
    rejected: false,
    ...withLegs("compliant", "DELIVERED", "REPORTED"),
    ...standing,
    header: {
      invoiceId: integrationId,
      uuid: randomUUID(),
      docType: "tax-invoice",
      selfBilled: false,
      issueDate: "2026-11-16",
      currency: "AED",
      seller: { name: "Oasis Irrigation", trn: "155555555500003", emirate: "DXB" },
      buyer: { name: "Palm Farms", trn: "166666666600003" },
      taxTotalAmount: "10.00",
      taxInclusiveAmount: "210.00",
      taxBreakdown: [{ categoryCode: "S", taxableAmount: "200.00", taxAmount: "10.00" }],
      ...header,
    },
  };
}

export function withLegs(outcome, transport, report) {
  const legs = [
    { leg: "TRANSPORT", state: transport },
    { leg: "C5_C2", state: report },
  ];
  return { outcome, legs: legs.filter(({ state }) => state) };
}

export function changed(tenantId, document) {
  return newEvent("leg.changed", { tenantId, subject: document.integrationId, requestId: "test" }, { document });
}
