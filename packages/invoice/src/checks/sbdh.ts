import { isSelfBilled } from "../document-type.ts";
import { isBlank, isObject } from "../model/blanks.ts";
import type { Invoice } from "../model/invoice.ts";
import { isTin, participantIdOf, rolesOf, UAE_SCHEME } from "../participants.ts";
import { type Violation, violation } from "../violation.ts";
import { malformed } from "./structure.ts";
import { quoted } from "./value-form.ts";

/** Whether the envelope is addressed from the invoice's issuer to its other party. */
export function sbdhViolations(sbdh: unknown, invoice: Invoice): Violation[] {
  if (!isObject(sbdh)) return [];
  const { issuer, receiver } = rolesOf(invoice);
  return [
    ...addressViolations("sbdh.sender", sbdh.sender, invoice, issuer),
    ...addressViolations("sbdh.receiver", sbdh.receiver, invoice, receiver),
  ];
}

function addressViolations(path: string, address: unknown, invoice: Invoice, role: "seller" | "buyer"): Violation[] {
  if (typeof address !== "string" || isBlank(address)) return [];
  const [, scheme, value = ""] = /^(\d{4}):(.+)$/.exec(address) ?? [];
  if (!scheme || (scheme === UAE_SCHEME && !isTin(value))) {
    return [malformed(path, `must be <scheme>:<value>, such as 0235: and a 10-digit TIN, not ${quoted(address)}`)];
  }
  const { endpoint } = invoice[role];
  const expected = participantIdOf(invoice[role]);
  if (address === expected || isBlank(endpoint.scheme) || isBlank(endpoint.value)) return [];
  const hint = isSelfBilled(invoice) ? " When self-billed, the buyer sends and the seller receives." : "";
  return [
    violation(
      "SBDH_MISMATCH",
      path,
      `${path} is ${quoted(address)}, but the ${role}'s endpoint is ${quoted(expected)}.${hint}`,
    ),
  ];
}
