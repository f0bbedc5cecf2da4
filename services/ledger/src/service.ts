import { ledgerContract } from "@falaj/contracts/ledger";
import { reviewContract } from "@falaj/contracts/review";
import { type AccessPoint, accessPointOf, claimDatabaseNetwork, networkOf } from "@falaj/peppol";
import {
  every,
  implement,
  Queue,
  readSettings,
  type Service,
  type ServiceContext,
  type ServiceDefinition,
} from "@falaj/platform";
import { admission } from "./admission/admit.ts";
import { confirmSeries, listSeries, listUsedSeries, nextInSeries } from "./admission/number-series.ts";
import { readConflicting, recognise } from "./admission/recognise.ts";
import { rehearse } from "./admission/rehearse.ts";
import { findWhollyCredited } from "./credits/read.ts";
import { sweeper } from "./dispatch/sweeper.ts";
import { dispatchWorker } from "./dispatch/worker.ts";
import { writtenElsewhere } from "./dispatch/written.ts";
import { addComingMonths } from "./documents/bodies.ts";
import { documentReads } from "./documents/read.ts";
import type { Ledger } from "./ledger.ts";
import { transmissionIds } from "./legs/ids.ts";
import { legSubscriptions } from "./legs/subscription.ts";
import { networksOfDocuments, readControls, setDispatchPaused } from "./operations/controls.ts";
import { failureCalls } from "./operations/failures.ts";
import { overview, watchPendingLegs } from "./operations/overview.ts";
import { afterRestore } from "./operations/restore.ts";
import { retryLegs } from "./operations/retry.ts";
import { receive } from "./reception/receive.ts";
import { assessEarlier } from "./review/arrivals.ts";
import { reviewCalls } from "./review/review.ts";
import { ledgerSettings } from "./settings.ts";

export function ledgerService({ accessPoint }: { accessPoint?: AccessPoint } = {}): ServiceDefinition {
  return {
    name: "ledger",
    folder: "services/ledger",
    afterRestore,
    create: (context) => create(context, accessPoint ?? accessPointOf(context)),
  };
}

async function create(context: ServiceContext, accessPoint: AccessPoint): Promise<Service> {
  await claimDatabaseNetwork(context, networksOfDocuments);
  const { db, env, log } = context;
  await addComingMonths(db);
  const ledger: Ledger = {
    ...context,
    settings: readSettings(ledgerSettings, env),
    accessPoint,
    idOf: transmissionIds((await readControls(db)).idKey),
    ...networkOf(env),
    dispatch: new Queue(context, "dispatch"),
  };
  watchPendingLegs(ledger);

  const calls = implement(ledgerContract, {
    admit: admission(ledger),
    recognise: async (identity) => recognise(identity, await readConflicting(db, [identity])),
    rehearse: (rehearsal) => rehearse(db, rehearsal),
    findWhollyCredited: (keys) => findWhollyCredited(db, keys),
    nextInSeries: (series) => nextInSeries(db, series),
    listUsedSeries: ({ tenantId }) => listUsedSeries(db, tenantId),
    receive: (receptions, caller) => receive(ledger, receptions, caller),
    listSeries: () => listSeries(db),
    confirmSeries: (items) => confirmSeries(db, items),
    ...writtenElsewhere(ledger),
    ...documentReads(db),
    ...overview(ledger),
    retryLegs: (retry, caller) => retryLegs(ledger, retry, caller),
    isDispatchPaused: async () => (await readControls(db)).dispatchPaused,
    reportingProblem: async () =>
      (await readControls(db)).reportingProblem ??
      (await ledger.accessPoint.problemWith?.(ledger.taxAuthorityId)) ??
      null,
    setDispatchPaused: ({ paused }) => setDispatchPaused(db, paused),
  });
  return {
    calls: [calls, implement(reviewContract, reviewCalls(ledger)), failureCalls(db)],
    subscriptions: legSubscriptions(ledger),
    workers: [
      dispatchWorker(ledger),
      sweeper(ledger),
      () => every(3_600_000, () => addComingMonths(db), log),
      new Queue<null>(context, "assessments").worker({ handle: (claim) => assessEarlier(ledger, claim) }),
    ],
  };
}
