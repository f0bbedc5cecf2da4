import { randomUUID } from "node:crypto";
import type { DocumentSummary } from "@falaj/contracts";

const BUYERS = 500;
const YEAR_MS = 365 * 86_400_000;
const YEAR_START = Date.UTC(2026, 0, 1);
const TRADES = ["Trading", "Contracting", "Logistics", "للتجارة العامة", "للمقاولات"];

export const trnOf = (buyer: number): string => `1${String(7_000_000 + buyer * 131).padStart(9, "0")}00003`;

export const numberOf = (index: number): string => `INV-2026-${String(index).padStart(6, "0")}`;

/**
 * One of a tenant's `count` documents of a year. Each buyer, month, kind and state has the same share at any count,
 * so ten times the documents give a filter ten times the matches.
 */
export function documentAt(index: number, count: number): DocumentSummary {
  const createdAt = new Date(YEAR_START + (index / count) * YEAR_MS).toISOString();
  const buyer = (index * 7919) % BUYERS;
  const failed = index % 97 === 0;
  return {
    integrationId: numberOf(index),
    revision: 3,
    direction: index % 5 === 0 ? "inbound" : "outbound",
    createdAt,
    routeClass: "normal",
    reportOnly: false,
    rejected: false,
    outcome: failed ? "failed" : "compliant",
    legs: [
      { leg: "TRANSPORT", state: failed ? "TRANSMISSION_FAILED" : "DELIVERED" },
      { leg: "C5_C2", state: "REPORTED" },
    ],
    header: {
      invoiceId: numberOf(index),
      uuid: randomUUID(),
      docType: index % 11 === 0 ? "tax-credit-note" : "tax-invoice",
      selfBilled: false,
      issueDate: createdAt.slice(0, 10),
      currency: index % 23 === 0 ? "USD" : "AED",
      exchangeRate: "3.6725",
      seller: { name: "Oasis Irrigation Supplies LLC", trn: "198765432100003", emirate: "DXB" },
      buyer: {
        name: `${buyer === 1 ? "مزارع النخيل" : `Buyer ${buyer}`} ${TRADES[buyer % TRADES.length]}`,
        trn: trnOf(buyer),
      },
      taxTotalAmount: "10.00",
      taxInclusiveAmount: "210.00",
      taxBreakdown: [{ categoryCode: "S", taxableAmount: "200.00", taxAmount: "10.00" }],
    },
  };
}
