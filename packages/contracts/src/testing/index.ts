import { randomUUID } from "node:crypto";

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

/** A payload that fits every event about a document, and an outage's. */
export function documentData({ document = aSummary(), ...data } = {}) {
  const stored = { actor: "erp", xmlSha256: "00", size: 0, rulePackId: "pint-ae-1.0.5" };
  const leg = { leg: "TRANSPORT", state: "DELIVERED", previousState: "PENDING", reopenEpoch: 0 };
  return { document, ...stored, ...leg, outageId: "outage-1", reason: "Planned", ...data };
}
