import type { SendingLeg } from "@falaj/contracts";
import type { Words } from "../../words/codes.ts";
import { t } from "../../words/language.ts";

export const legNames: Words<SendingLeg> = {
  TRANSPORT: t("Deliveries to buyers"),
  C5_C2: t("Tax reports of issued documents"),
  C5_C3: t("Tax reports of received documents"),
  ANSWER: t("Answers to senders"),
};

export const sinceFilter = { name: "since", label: t("Failed since"), type: "date" } as const;
