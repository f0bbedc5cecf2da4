import type { Judged } from "@falaj/contracts/validator";
import { predefinedAddresses, rolesOf, type Violation, violation } from "@falaj/invoice";
import type { TenantFacts } from "../tenants/facts.ts";

export function unregisteredIssuer({ invoice, sbdh }: Judged, { participantIds }: TenantFacts): Violation | undefined {
  if (participantIds.includes(sbdh.sender)) return undefined;
  const path = `${rolesOf(invoice).issuer}.endpoint`;
  const problem = `${sbdh.sender} is not registered to this tenant.`;
  if (participantIds.length === 0) {
    return violation("SELLER_NOT_REGISTERED", path, `${problem} Ask your operator to onboard it.`);
  }
  return violation("SELLER_NOT_REGISTERED", path, `${problem} Issue as ${participantIds.join(" or ")}.`, {
    issuerParticipantId: sbdh.sender,
    registeredParticipantIds: [...participantIds],
  });
}

export function unregisteredReceiver({ invoice, sbdh }: Judged): Violation {
  return violation(
    "RECEIVER_NOT_REGISTERED",
    `${rolesOf(invoice).receiver}.endpoint`,
    `${sbdh.receiver} is not on the network. Check the TIN, or address a buyer who has not joined yet as ${predefinedAddresses.buyerNotInScope}.`,
  );
}

export function uuidTaken(byInvoiceId: string): Violation {
  return violation(
    "UUID_NOT_UNIQUE",
    "uuid",
    `Invoice ${byInvoiceId} already has this UUID. Give each invoice a new one.`,
  );
}

export function refusedWarnings(warnings: readonly Violation[], { preferences }: TenantFacts): Violation[] {
  return warnings.filter(({ rule }) => preferences.refuseWarnings.includes(rule));
}

export const CONFLICT = "An invoice with this id and other content is already admitted. Correct it with a credit note.";

/** The pack's findings that reject. */
export function packViolations({ report }: Judged): Violation[] {
  return report.findings
    .filter(({ severity }) => severity !== "warning")
    .map(({ rule, path, message, detail }) => ({ rule, path, message, detail }));
}
