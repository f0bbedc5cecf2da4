import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";

/** By the first part of an action's name. */
export const subjects: Words = {
  document: t("Document|subject"),
  leg: t("Delivery or report"),
  "legal-hold": t("Legal hold"),
  "vat-return": t("VAT return"),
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
