import { packInForce } from "@falaj/checking/settings";
import { ledgerContract } from "@falaj/contracts/ledger";
import { reportingContract } from "@falaj/contracts/reporting";
import { packFacts } from "@falaj/invoice";
import { isTestNetwork, networkOf } from "@falaj/peppol";
import {
  every,
  implement,
  newId,
  Queue,
  readSettings,
  type Service,
  type ServiceContext,
  type ServiceDefinition,
} from "@falaj/platform";
import { chromiumSettings } from "@falaj/platform/chromium";
import { notifyOfOutage } from "./outages/notify.ts";
import { declareOutage, endOutage, followReporting, listOutages } from "./outages/outages.ts";
import { readLogo, saveLogo } from "./pdf/logos.ts";
import { PdfQueue } from "./pdf/pdf-queue.ts";
import { renderPdf } from "./pdf/render.ts";
import { settledMails } from "./search/attention.ts";
import { countAttention, countDocuments, listDocuments } from "./search/find.ts";
import { documentChanges } from "./search/index-documents.ts";
import { catchUp, continueRebuild, latestRebuild, startRebuild } from "./search/rebuild.ts";
import { reportingSettings } from "./settings.ts";
import { summariseMonths, summariseVat } from "./summaries/summarise.ts";
import { usageCalls } from "./summaries/usage.ts";
import { withArchived } from "./tax-reports/archive.ts";
import type { ReportRequest } from "./tax-reports/build.ts";
import { reportRequests } from "./tax-reports/requests.ts";
import { writeReports } from "./tax-reports/write.ts";
import { closePeriod } from "./vat-return/closings.ts";
import { draftReturn } from "./vat-return/draft.ts";
import { removeEntry, saveEntry } from "./vat-return/entries.ts";
import { listLines } from "./vat-return/list-lines.ts";

export function reportingService(): ServiceDefinition {
  return { name: "reporting", folder: "services/reporting", create };
}

async function create(context: ServiceContext): Promise<Service> {
  const { db, log, env } = context;
  const settings = readSettings(reportingSettings, env);
  const ledger = context.calls.to(ledgerContract);
  const reports = new Queue<ReportRequest>(context, "tax-reports");
  const rebuilds = new Queue<null>(context, "search-rebuilds");
  const pdfs = new PdfQueue(readSettings(chromiumSettings, env));
  const tddVersion = settings.tddVersion ?? packFacts(packInForce(env)).tddVersion;
  const testNetwork = isTestNetwork(env);
  const provider = { ...networkOf(env), tddVersion };
  const finder = { db, overdueAfterMs: settings.attentionAfterMs };
  if ((await latestRebuild(db))?.finishedAt === null) await startRebuild(db, rebuilds, newId());

  return {
    calls: [
      implement(reportingContract, {
        listDocuments: (search) => listDocuments(finder, search),
        countDocuments: (search) => countDocuments(finder, search),
        countAttention: ({ tenantId }) => countAttention(finder, tenantId),
        summariseVat: (scope) => summariseVat(db, scope),
        summariseMonths: (scope) => summariseMonths(db, scope),
        draftReturn: ({ others, ...scope }) => draftReturn(db, scope, others),
        saveEntry: ({ id, entry, ...acting }, call) => saveEntry(context, { ...call, ...acting }, id, entry),
        removeEntry: ({ id, ...acting }, call) => removeEntry(context, { ...call, ...acting }, id),
        closePeriod: async ({ from, to, ...acting }, call) => {
          await catchUp({ db, ledger }, acting.tenantId, call);
          return closePeriod(context, { ...call, ...acting }, { from, to });
        },
        listLines: (search, call) => listLines(finder, ledger, search, call),
        startRebuild: (_, { requestId }) => startRebuild(db, rebuilds, requestId),
        latestRebuild: () => latestRebuild(db),
        renderPdf: (key, call) =>
          renderPdf({ db, ledger, pdfs, network: provider.network, testNetwork, log }, key, call),
        readLogo: ({ tenantId }) => readLogo(db, tenantId),
        saveLogo: ({ logo, ...admin }, call) => saveLogo(context, { ...call, ...admin }, logo),
        listTaxReports: async (key, call) => withArchived(db, key, await ledger.listTaxReports(key, call)),
        declareOutage: (notice) => declareOutage(db, notice),
        endOutage: () => endOutage(db),
        listOutages: () => listOutages(db),
      }),
      usageCalls(db),
    ],
    subscriptions: [reportRequests(reports), documentChanges(ledger), settledMails],
    workers: [
      reports.worker({
        handle: (claim) => writeReports({ db, ledger, provider }, claim),
        concurrencyPerTenant: 2,
      }),
      rebuilds.worker({ handle: (claim) => continueRebuild({ db, ledger }, claim), batchSize: 1 }),
      () =>
        every(2000, async () => followReporting(db, await ledger.reportingProblem(null, { requestId: newId() })), log),
      () => every(1000, () => notifyOfOutage(context, settings.outageAfterMs), log),
    ],
    close: () => pdfs.close(),
  };
}
