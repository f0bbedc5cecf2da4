import { ledgerContract } from "@falaj/contracts/ledger";
import { accessPointOf, networkOf } from "@falaj/peppol";
import {
  implement,
  Queue,
  readSettings,
  type Service,
  type ServiceContext,
  type ServiceDefinition,
} from "@falaj/platform";
import { admission } from "./admission/admit.ts";
import { nextInSeries } from "./admission/number-series.ts";
import { readRivals, recognise } from "./admission/recognise.ts";
import { sweeper } from "./dispatch/sweeper.ts";
import { dispatchWorker } from "./dispatch/worker.ts";
import { documentReads } from "./documents/read.ts";
import type { Ledger } from "./ledger.ts";
import { legSubscriptions } from "./legs/subscription.ts";
import { overview, watchPendingLegs } from "./operations/overview.ts";
import { isDispatchPaused, setDispatchPaused } from "./operations/pause.ts";
import { afterRestore } from "./operations/restore.ts";
import { retryLegs } from "./operations/retry.ts";
import { receive } from "./reception/receive.ts";
import { ledgerSettings } from "./settings.ts";

export function ledgerService(): ServiceDefinition {
  return { name: "ledger", folder: "services/ledger", afterRestore, create };
}

function create(context: ServiceContext): Service {
  const { db, env } = context;
  const ledger: Ledger = {
    ...context,
    settings: readSettings(ledgerSettings, env),
    accessPoint: accessPointOf(context),
    providerId: networkOf(env).providerId,
    dispatch: new Queue(context, "dispatch"),
  };
  watchPendingLegs(ledger);

  const calls = implement(ledgerContract, {
    admit: admission(ledger),
    recognise: async (identity) => recognise(identity, await readRivals(db, [identity])),
    nextInSeries: (series) => nextInSeries(db, series),
    receive: (receptions, caller) => receive(ledger, receptions, caller),
    ...documentReads(db),
    ...overview(ledger),
    retryLegs: (retry, caller) => retryLegs(ledger, retry, caller),
    isDispatchPaused: () => isDispatchPaused(db),
    setDispatchPaused: ({ paused }) => setDispatchPaused(db, paused).then(() => null),
  });
  return {
    calls: [calls],
    subscriptions: legSubscriptions(ledger),
    workers: [dispatchWorker(ledger), sweeper(ledger)],
  };
}
