import { tddVersions } from "@falaj/invoice/rule-packs";
import { forms, optional, setting } from "@falaj/platform";

export const reportingSettings = {
  outageAfterMs: setting(
    "FALAJ_OUTAGE_AFTER_MS",
    forms.integer(0),
    "How long tax reports must have failed to leave before tenants are told of an outage.",
    "300000",
  ),
  attentionAfterMs: setting(
    "FALAJ_ATTENTION_AFTER_MS",
    forms.integer(0),
    "How long a document may wait for its receipts before its tenant sees it as overdue.",
    "1800000",
  ),
  tddVersion: optional(
    setting("FALAJ_TDD_VERSION", forms.oneOf(...tddVersions), "The form of tax reports. Without it, the rule pack's."),
  ),
};
