import { gzipSync } from "node:zlib";
import { providerIdOf } from "@falaj/as4/pki";
import {
  type Capability,
  capabilityOf,
  endpointFinder,
  type ProviderKeys,
  type Reach,
  type Recipient,
  sendMessage,
  withScheme,
} from "@falaj/peppol/as4";
import { REPORT_TYPES, REPORTS_RECEIVER } from "@falaj/peppol/statistics";
import { newId, Unavailable } from "@falaj/platform";
import { writeMls } from "@falaj/ubl/mls";
import { MLS, type Sbdh, TAX_REPORT, textAt, wrapInSbdh } from "@falaj/ubl/sbdh";
import { localNameOf } from "@falaj/xml";
import { problemsOfTaxReport, sourceDocumentOf } from "../network/checks.ts";
import { TAX_AUTHORITY_ID } from "./pki.ts";

/** A tax report or a provider's monthly report, as the stand-in took it. */
export interface TakenReport {
  readonly instanceId: string;
  readonly sender: string;
  readonly envelope: Buffer;
  /** The number of the invoice that is reported, or the kind of monthly report. */
  readonly subject: string;
  readonly problems: readonly string[];
}

const SERVED = new Map<string, Capability[]>([
  [TAX_AUTHORITY_ID, [capabilityOf(TAX_REPORT)]],
  [REPORTS_RECEIVER, Object.values(REPORT_TYPES).map(capabilityOf)],
]);

/** Stands in for the tax authority and for OpenPeppol. It keeps nothing, so it gives no receipt before its answer has arrived. */
export function standInAuthority(reach: Reach, keys: ProviderKeys, onReport: (report: TakenReport) => void): Recipient {
  const endpoints = endpointFinder(reach, keys);

  const answer = async ({ instanceId: answers }: Sbdh, receiver: string, problems: string[]): Promise<void> => {
    const [id, createdAt, sender] = [newId(), new Date(), TAX_AUTHORITY_ID];
    const issues = problems.map((description) => ({ reason: "BV", location: "NA", description }));
    const verdict =
      issues.length > 0 ? ({ code: "RE", description: "A stand-in rejected it." } as const) : ({ code: "AP" } as const);
    const mls = writeMls({ id, sender, receiver, answers, issues, ...verdict }, createdAt);
    const gzipped = gzipSync(wrapInSbdh(mls, { instanceId: id, sender, receiver, documentType: MLS, createdAt }).bytes);
    const routing = { sender: withScheme(sender), receiver: withScheme(receiver), ...capabilityOf(MLS) };
    const endpoint = await endpoints.find(routing);
    const message = { routing, gzipped, signal: AbortSignal.timeout(20_000) };
    const result =
      endpoint.kind === "found"
        ? await sendMessage(reach, keys.accessPoint.credentials[0], endpoint, message)
        : endpoint;
    if (result.kind === "delivered") return;
    endpoints.forget(routing);
    throw new Unavailable(result.reason);
  };

  return {
    capabilitiesOf: async (participantId) => SERVED.get(participantId) ?? [],
    store: async ({ from, envelope }, sbdh) => {
      const { instanceId, sender, receiver, payload } = sbdh;
      const isTaxReport = receiver === TAX_AUTHORITY_ID;
      const problems = isTaxReport ? problemsOfTaxReport(sbdh, TAX_AUTHORITY_ID) : [];
      if (isTaxReport) await answer(sbdh, providerIdOf(from) ?? "", problems);
      const subject = textAt(sourceDocumentOf(payload), "cbc:ID") ?? localNameOf(payload.name);
      onReport({ instanceId, sender, envelope, subject, problems });
      return true;
    },
  };
}
