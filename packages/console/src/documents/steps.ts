import type { LegName, LegState } from "@falaj/contracts";
import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Tone } from "../parts/states.tsx";
import { t } from "../words/language.ts";

export interface Step {
  readonly title: string;
  readonly tone: Tone;
  readonly at: string;
  /** What the network or the tax authority said was wrong. */
  readonly reasons: readonly string[];
  readonly isSandbox: boolean;
}

const settled: Record<Exclude<LegState, "PENDING">, Pick<Step, "title" | "tone">> = {
  DELIVERED: { tone: "good", title: t("Delivered") },
  TRANSMISSION_FAILED: { tone: "bad", title: t("Not delivered|step") },
  REPORTED: { tone: "good", title: t("Reported to the tax authority") },
  REPORTING_FAILED: { tone: "bad", title: t("The tax report failed") },
};

function headingOf(leg: LegName, state: LegState, { rejection }: DocumentDetail): Pick<Step, "title" | "tone"> {
  if (rejection && state === "REPORTED") {
    return { tone: "good", title: t("The tax authority was told of the rejection") };
  }
  if (state !== "PENDING") return settled[state];
  const title = leg === "TRANSPORT" ? t("Waiting for delivery") : t("Waiting for the tax authority");
  return { tone: "waiting", title };
}

function arrivalOf({ direction, rejection }: DocumentDetail): Pick<Step, "title" | "tone"> {
  if (rejection) return { tone: "bad", title: t("Received and rejected") };
  if (direction === "inbound") return { tone: "good", title: t("Received and checked") };
  return { tone: "good", title: t("Checked and stored") };
}

/** A document's life in order. A received document's delivery is its arrival, and is told once. */
export function stepsOf(document: DocumentDetail): Step[] {
  const { createdAt, direction, legs, dispatch } = document;
  const told = legs.filter(({ leg }) => direction === "outbound" || leg !== "TRANSPORT");
  const ordered = told.toSorted((a, b) => Number(b.leg === "TRANSPORT") - Number(a.leg === "TRANSPORT"));
  const steps = ordered.map(({ leg, state, updatedAt }): Step => {
    const transmissions = leg === "TRANSPORT" ? dispatch.outbound : dispatch.reporting;
    const heading = headingOf(leg, state, document);
    const said = transmissions
      .flatMap(({ receipts }) => receipts)
      .filter(({ outcome }) => outcome === "failure" || outcome === "NEGATIVE")
      .flatMap((receipt) => (receipt.kind === "mls" ? receipt.evidence : receipt.detail) ?? []);
    return {
      ...heading,
      at: updatedAt,
      reasons: heading.tone === "bad" ? [...new Set(said)] : [],
      isSandbox: transmissions.some(({ network }) => network === "sandbox"),
    };
  });
  return [{ ...arrivalOf(document), at: createdAt, reasons: [], isSandbox: false }, ...steps];
}

/** What the reader should do next, if anything. */
export function adviceOn(document: DocumentDetail): { tone: Tone; text: string } | undefined {
  const { rejection, legs, direction, header, invalidatedBy } = document;
  const has = (state: LegState): boolean => legs.some((leg) => leg.state === state);
  if (rejection) {
    const text = t(
      "This document breaks the rules, so it was rejected. Do not book it: ask the sender for a corrected one.",
    );
    return { tone: "bad", text };
  }
  if (has("TRANSMISSION_FAILED") && header?.documentKind.endsWith("credit-note")) {
    const text = t("This credit note was not delivered. If its invoice was, ask whoever runs Falaj to send it again.");
    return { tone: "bad", text };
  }
  if (has("TRANSMISSION_FAILED") && invalidatedBy.length === 0) {
    const text = t(
      "This document was not delivered. If the partner's details are right, ask whoever runs Falaj to send it again. If they are wrong, credit it and issue a new one.",
    );
    return { tone: "bad", text };
  }
  if (has("REPORTING_FAILED")) {
    const text = t(
      "The tax authority has not accepted this document's report. Read the reason below, and ask whoever runs Falaj to report it again.",
    );
    return { tone: "bad", text };
  }
  if (direction === "inbound" || legs.some(({ leg }) => leg === "TRANSPORT")) return undefined;
  const text = t(
    "This document is only reported, and not sent over the network. If there is a buyer, give them the PDF yourself.",
  );
  return { tone: "plain", text };
}
