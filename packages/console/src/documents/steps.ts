import type { Failure, LegName, LegState } from "@falaj/contracts";
import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Tone } from "../parts/states.tsx";
import { t } from "../words/language.ts";

export interface Step {
  readonly title: string;
  readonly tone: Tone;
  readonly at: string | null;
  /** What the network or the tax authority said was wrong. */
  readonly reasons: readonly string[];
  readonly network?: string;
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
      network: transmissions.at(-1)?.network,
    };
  });
  return [{ ...arrivalOf(document), at: createdAt, reasons: [] }, ...steps, ...mailSteps(document)];
}

function mailSteps({ emails = [], dispatch }: DocumentDetail): Step[] {
  return emails.map(({ to, state, sentAt, lastError }) => ({
    ...{
      PENDING: { tone: "waiting" as const, title: t("Mailing to {to}", { to }) },
      SENT: { tone: "good" as const, title: t("Mailed to {to}", { to }) },
      FAILED: { tone: "bad" as const, title: t("Not mailed to {to}", { to }) },
    }[state],
    at: sentAt,
    reasons: lastError ? [lastError] : [],
    network: dispatch.reporting.at(-1)?.network,
  }));
}

/** Nothing of the invoice remains. */
export function isCancelled({ credits }: DocumentDetail): boolean {
  return Boolean(credits?.items.length) && !/^0*\.?0*[1-9]/.test(credits?.remaining ?? "");
}

export function undeliveredOf({ failures }: DocumentDetail): Failure["reasonCode"] | undefined {
  return failures?.find(({ leg }) => leg === "TRANSPORT")?.reasonCode;
}
