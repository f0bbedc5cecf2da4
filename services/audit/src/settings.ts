import { forms, optional, setting } from "@falaj/platform";

export const auditSettings = {
  retentionYears: optional(
    setting(
      "FALAJ_AUDIT_RETENTION_YEARS",
      forms.integer(5),
      "Audit records are dropped this many years after the end of their year. Without it they are kept for ever.",
    ),
  ),
};
