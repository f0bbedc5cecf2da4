import type { Finding } from "@falaj/contracts/ledger";
import { messageOf } from "@falaj/platform";
import { addressesOf, type Sbdh } from "@falaj/ubl/sbdh";

/**
 * Peppol demands that an envelope names its document's own parties. The network vouches for the envelope alone, so
 * without this a sender could invoice in another's name. A party that has no address is the rule pack's to refuse.
 */
export function mismatchesIn(envelope: Sbdh): Finding[] {
  const stated = addressesOf(envelope.payload);
  return (["sender", "receiver"] as const).flatMap((role): Finding[] => {
    const [expected, actual] = [stated[role], envelope[role]];
    if (expected === undefined || expected.toLowerCase() === actual.toLowerCase()) return [];
    const message = messageOf(`The envelope's ${role} is ${actual}, but the document's is ${expected}.`);
    return [
      { rule: "SBDH_MISMATCH", severity: "fatal", layer: "pint", path: "", message, detail: { field: `sbdh.${role}` } },
    ];
  });
}
