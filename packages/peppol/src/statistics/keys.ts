import { COUNTRIES } from "./countries.ts";
import type { Exchanges } from "./exchanges.ts";

/** One of the values that a report groups by. Whatever a stranger sent, it is one that the rules take. */
export interface GroupKey {
  readonly metaSchemeID: "TP" | "SP" | "DT" | "PR" | "CC";
  readonly schemeID: string;
  readonly value: string;
}

export const SEAT_ID = /^P[A-Z]{2}\d{6}$/;

/** The rules have no code for an unknown provider, and leaving its messages out would falsify the totals. */
const UNKNOWN_SEAT = "PZZ000000";

export const TRANSPORT: GroupKey = { metaSchemeID: "TP", schemeID: "Peppol", value: "peppol-transport-as4-v2_0" };

export function providerKey({ peerSeatId }: Exchanges): GroupKey {
  return { metaSchemeID: "SP", schemeID: "CertSubjectCN", value: SEAT_ID.test(peerSeatId) ? peerSeatId : UNKNOWN_SEAT };
}

export function documentTypeKey({ documentType }: Exchanges): GroupKey {
  return identifierKey("DT", documentType);
}

export function processKey({ process }: Exchanges): GroupKey {
  return identifierKey("PR", process);
}

export function countryKey(schemeID: string, country: string | null, fallback: string): GroupKey {
  const code = country?.trim().toUpperCase() ?? "";
  return { metaSchemeID: "CC", schemeID, value: COUNTRIES.has(code) ? code : fallback };
}

/** Real schemes are in lower case. That keeps out those which the rules give a meaning, such as `SenderCountry`. */
function identifierKey(metaSchemeID: "DT" | "PR", identifier: string): GroupKey {
  const [, schemeID = "unknown", rest = identifier] = /^([a-z0-9-]+)::(.*)$/s.exec(identifier) ?? [];
  // The rules compare values with their spaces collapsed, and XML cannot carry every character.
  const value = rest
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
  return { metaSchemeID, schemeID, value };
}
