import { type Words, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";

/** By the first part of an action's name. */
export const subjects: Words = {
  document: t("Document|subject"),
  leg: t("Delivery or report"),
  "legal-hold": t("Legal hold"),
  user: t("User"),
  "api-client": t("API client"),
  callbacks: t("Callbacks"),
  profile: t("Company profile"),
  preferences: t("Preferences"),
  logo: t("Logo"),
  mail: t("Mail"),
  partner: t("Partner"),
  product: t("Product"),
  "csv-mapping": t("File layout"),
  file: t("File"),
  participant: t("Network address"),
  ingest: t("Queued submission"),
  audit: t("Audit chain"),
  tenant: t("Company"),
};

const deeds: Words = {
  admitted: t("issued"),
  received: t("received"),
  rejected: t("rejected"),
  changed: t("status changed"),
  requested: t("asked for"),
  sent: t("sent"),
  failed: t("failed"),
  created: t("created"),
  added: t("added"),
  saved: t("saved"),
  updated: t("updated"),
  imported: t("imported"),
  deleted: t("deleted"),
  removed: t("removed"),
  released: t("released"),
  registered: t("registered"),
  activated: t("activated"),
  rotated: t("secret replaced"),
  "password-reset": t("password replaced"),
  dropped: t("old records dropped"),
  revoked: t("revoked"),
  tested: t("tested"),
  submitted: t("submitted"),
  retried: t("tried again"),
};

export function actionText(action: string): string {
  const [subject, ...deed] = action.split(".");
  return `${wordFor(subjects, subject)}: ${wordFor(deeds, deed.join("."))}`;
}
