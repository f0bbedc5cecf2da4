import type { Failure } from "@falaj/contracts";
import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Tone } from "../parts/states.tsx";
import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { isCancelled, undeliveredOf } from "./steps.ts";

const undelivered: Words<Failure["reasonCode"]> = {
  "not-on-network": t(
    "The buyer is not on the network, so this was not delivered. Credit it and issue it again, for reporting only or to the right address.",
  ),
  rejected: t(
    "The buyer's system rejected this invoice. Read its reason below, then credit it and issue a corrected one.",
  ),
  undeliverable: t(
    "This document was not delivered. If the buyer's details are right, an admin can send it again. If they are wrong, credit it and issue it again.",
  ),
};

const texts = {
  rejected: t(
    "This document breaks the rules, so it was rejected. Do not book it: ask the sender for a corrected one.",
  ),
  corrected: t("This document was rejected, and the sender has since sent a corrected one."),
  reviewed: t("This document was rejected, and has been dealt with. It does not count for VAT."),
  creditUndelivered: t("This credit note was not delivered. If its invoice was, an admin can send it again."),
  unreported: t(
    "The tax authority has not accepted this document's report. Read the reason below. An admin can send it again.",
  ),
  unmailed: t("The PDF could not be mailed. Check the address, and mail it again."),
  overdue: t(
    "An answer is overdue, but the document may well have arrived. Do not issue it again: Falaj keeps asking, and whoever runs it can look into it.",
  ),
  reportOnly: t(
    "This document is only reported, and not sent over the network. If there is a buyer, mail them the PDF.",
  ),
};

function adviceOnRejected({ correctedBy, review }: DocumentDetail): { tone: Tone; text: string } {
  if (correctedBy) return { tone: "plain", text: texts.corrected };
  const isOpen = !review || review.status === "open";
  return isOpen ? { tone: "bad", text: texts.rejected } : { tone: "plain", text: texts.reviewed };
}

/** What the reader should do next, if anything. */
export function adviceOn(document: DocumentDetail, isOverdue: boolean): { tone: Tone; text: string } | undefined {
  const { rejection, legs, direction, credits, emails = [] } = document;
  const failure = undeliveredOf(document);
  if (rejection) return adviceOnRejected(document);
  if (failure && !isCancelled(document))
    return { tone: "bad", text: credits ? undelivered[failure] : texts.creditUndelivered };
  if (legs.some(({ state }) => state === "REPORTING_FAILED")) return { tone: "bad", text: texts.unreported };
  if (isOverdue) return { tone: "waiting", text: texts.overdue };
  if (isCancelled(document)) return undefined;
  if (emails.at(-1)?.state === "FAILED") return { tone: "bad", text: texts.unmailed };
  const needsPdf = direction === "outbound" && emails.length === 0 && legs.every(({ leg }) => leg !== "TRANSPORT");
  return needsPdf ? { tone: "plain", text: texts.reportOnly } : undefined;
}
