import { REPORTS_RECEIVER } from "@falaj/peppol/statistics";
import { forms, optional, setting } from "@falaj/platform";

export const accessPointServiceSettings = {
  publicUrl: optional(
    setting(
      "FALAJ_PUBLIC_URL",
      forms.url,
      "The gateway's public origin, which the SMP publishes. It must be HTTPS. A private test network defaults to the gateway's own address.",
    ),
  ),
  giveUpSeconds: setting(
    "FALAJ_AS4_GIVE_UP_SECONDS",
    forms.integer(1),
    "For how long a receiver that gives no answer is tried. The tax authority is tried without end.",
    "259200",
  ),
  smpId: optional(
    setting(
      "FALAJ_SMP_ID",
      forms.text,
      "The SMP's name in the SML. It defaults to the common name of its certificate.",
    ),
  ),
  smlUrl: optional(
    setting("FALAJ_SML_URL", forms.url, "The SML's address. It defaults to that of OpenPeppol's `FALAJ_SML_ZONE`."),
  ),
  reportDay: setting(
    "FALAJ_PEPPOL_REPORT_DAY",
    forms.integer(0, 28),
    "The day on which last month's reports go to OpenPeppol. With 0, only an operator sends them.",
    "10",
  ),
  reportsReceiver: setting(
    "FALAJ_PEPPOL_REPORTS_TO",
    forms.matching(/^\d{4}:\S+$/, "a participant id, such as 9925:be0848934496"),
    "Who gets the monthly reports.",
    REPORTS_RECEIVER,
  ),
};
