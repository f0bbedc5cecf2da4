import { forms, setting } from "@falaj/platform";

export const ledgerSettings = {
  askAfterSeconds: setting(
    "FALAJ_ASK_AFTER_SECONDS",
    forms.integer(1),
    "How long a leg waits for a receipt before the access point is asked. The wait grows with the leg's age.",
    "15",
  ),
  overdueSeconds: setting(
    "FALAJ_OVERDUE_SECONDS",
    forms.integer(1),
    "How long a leg may be pending before operators see it as overdue. Peppol allows an MLS 25 minutes.",
    "1800",
  ),
};
