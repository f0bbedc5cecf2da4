import { accessPointRoutes } from "./access-point/routes.ts";
import { admissionRoutes } from "./admission/routes.ts";
import { apiClientRoutes } from "./api-clients/routes.ts";
import { asyncIngestRoutes } from "./async-ingest/routes.ts";
import { auditChainRoutes } from "./audit/chain-routes.ts";
import { legalHoldRoutes } from "./audit/hold-routes.ts";
import { signingKeyRoutes } from "./audit/key-routes.ts";
import { callbackRoutes } from "./callbacks/routes.ts";
import { correctionRoutes } from "./documents/correction-routes.ts";
import { documentRoutes } from "./documents/routes.ts";
import { transmissionRoutes } from "./documents/transmission-routes.ts";
import { evidenceRoutes } from "./evidence/routes.ts";
import { fileJobRoutes } from "./files/job-routes.ts";
import { fileRoutes } from "./files/routes.ts";
import type { Gateway } from "./gateway.ts";
import { holidayRoutes } from "./holidays/routes.ts";
import type { Served } from "./http/index.ts";
import { invoiceRoutes } from "./invoices/routes.ts";
import { lookupRoutes } from "./lookup/routes.ts";
import { mailRoutes } from "./mail/routes.ts";
import { partnerRoutes, productRoutes } from "./master-data/collection-routes.ts";
import { importRoutes } from "./master-data/import-routes.ts";
import { mappingRoutes } from "./master-data/mapping-routes.ts";
import { profileRoutes } from "./master-data/profile-routes.ts";
import { trialRoutes } from "./master-data/trial-routes.ts";
import { operatorActionRoutes } from "./operator-actions/routes.ts";
import { pdfRoutes } from "./pdf/routes.ts";
import { logoRoutes } from "./preferences/logo-routes.ts";
import { preferenceRoutes } from "./preferences/routes.ts";
import { publicationRoutes } from "./publication/routes.ts";
import { exportRoutes } from "./reports/export-routes.ts";
import { returnRoutes } from "./reports/return-routes.ts";
import { summaryRoutes } from "./reports/summary-routes.ts";
import { taxReportRoutes } from "./reports/tax-report-routes.ts";
import { reviewRoutes } from "./review/routes.ts";
import { ruleRoutes } from "./rules/routes.ts";
import { sandboxRoutes } from "./sandbox/routes.ts";
import { searchRoutes } from "./search/routes.ts";
import { systemRoutes } from "./system/routes.ts";
import { participantRoutes } from "./tenants/participant-routes.ts";
import { tenantRoutes } from "./tenants/routes.ts";
import { usageRoutes } from "./tenants/usage-routes.ts";
import { failureRoutes } from "./upkeep/failure-routes.ts";
import { upkeepRoutes } from "./upkeep/routes.ts";
import { userRoutes } from "./users/routes.ts";
import { webhookRoutes } from "./webhooks/routes.ts";

/** Every route of both listeners, in the order of the reference. */
export const features: readonly ((gateway: Gateway) => Served[])[] = [
  invoiceRoutes,
  admissionRoutes,
  asyncIngestRoutes,
  fileRoutes,
  fileJobRoutes,
  ruleRoutes,

  documentRoutes,
  correctionRoutes,
  reviewRoutes,
  mailRoutes,
  searchRoutes,
  pdfRoutes,
  taxReportRoutes,
  exportRoutes,
  summaryRoutes,
  returnRoutes,

  profileRoutes,
  partnerRoutes,
  productRoutes,
  importRoutes,
  mappingRoutes,
  trialRoutes,
  preferenceRoutes,
  logoRoutes,

  auditChainRoutes,
  legalHoldRoutes,
  evidenceRoutes,
  signingKeyRoutes,

  callbackRoutes,
  apiClientRoutes,
  userRoutes,
  systemRoutes,

  tenantRoutes,
  participantRoutes,
  publicationRoutes,
  usageRoutes,

  transmissionRoutes,
  failureRoutes,
  lookupRoutes,
  webhookRoutes,
  accessPointRoutes,
  sandboxRoutes,

  holidayRoutes,
  upkeepRoutes,
  operatorActionRoutes,
];
