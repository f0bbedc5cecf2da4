import { providerIdOf } from "@falaj/as4/pki";
import { accessPointContract } from "@falaj/contracts/access-point";
import { inboundContract } from "@falaj/contracts/inbound";
import { ledgerContract } from "@falaj/contracts/ledger";
import { participantsContract } from "@falaj/contracts/network";
import { lookupSettings, networkOf, webhookSecrets } from "@falaj/peppol";
import { endpointFinder, type ReachOptions, reachOf, readKeys } from "@falaj/peppol/as4";
import {
  every,
  implement,
  newId,
  Queue,
  readSettings,
  type ServiceContext,
  type ServiceDefinition,
  SettingsError,
} from "@falaj/platform";
import type { OwnAccessPoint } from "./access-point.ts";
import { describe, watch } from "./operations/status.ts";
import { publicationOf, type Surroundings } from "./participants/publication.ts";
import { ownIdsOf, servedParticipants } from "./participants/served.ts";
import { handOver, senderOf } from "./receiving/hand-over.ts";
import { receiver } from "./receiving/receive.ts";
import { problemWith, proofsOf, statusesOf } from "./sending/status.ts";
import { submit } from "./sending/submit.ts";
import { sendingWorker } from "./sending/worker.ts";
import { accessPointServiceSettings } from "./settings.ts";
import { readReport, sendDueReports, sendReports } from "./statistics/reports.ts";

/** All but the gateway's address are for tests, which must reach nothing but loopback. */
export type AccessPointParts = Pick<ReachOptions, "resolve" | "get"> & Omit<Surroundings, "zone">;

export function accessPointService(parts: AccessPointParts = {}): ServiceDefinition {
  return {
    name: "access-point",
    folder: "services/access-point",
    create: (context) => {
      const { db, env, log } = context;
      const lookup = { ...readSettings(lookupSettings, env), ...parts };
      const point = open(context, lookup);
      const receive = receiver(point);
      const { handlers, workers = [], ...publication } = publicationOf(point, context, lookup);
      watch(point);
      return {
        ...publication,
        calls: [
          implement(accessPointContract, {
            ...handlers,
            submit: ({ envelopes }, { requestId }) => submit(point, envelopes, requestId),
            status: ({ instanceIds }) => statusesOf(db, instanceIds),
            proofsOf: ({ instanceIds }) => proofsOf(db, instanceIds),
            problemWith: (query) => problemWith(db, query.receiver),
            receive: (request, { requestId }) => receive(request, requestId),
            senderOf: ({ backendTxId }) => senderOf(db, backendTxId),
            describe: () => describe(point),
            readReport: ({ month, kind }) => readReport(point, month, kind),
            sendReports: ({ month }) => sendReports(point, month),
          }),
        ],
        workers: [
          ...workers,
          sendingWorker(point),
          point.handovers.worker({ concurrencyPerTenant: 2, handle: (claim) => handOver(point, claim) }),
          () => every(10_000, () => sendDueReports(point, new Date()), log),
        ],
      };
    },
  };
}

function open(context: ServiceContext, lookup: ReachOptions): OwnAccessPoint {
  const { env, calls } = context;
  const reach = reachOf(lookup);
  const keys = readKeys(env, reach);
  const { providerId, taxAuthorityId } = networkOf(env);
  const certified = providerIdOf(keys.seatId) ?? providerId;
  if (!providerId.startsWith(certified)) {
    throw new SettingsError(`FALAJ_PROVIDER_ID must be ${certified}, since the certificate is that of ${keys.seatId}.`);
  }
  const ledger = calls.to(ledgerContract);
  return {
    ...context,
    settings: readSettings(accessPointServiceSettings, env),
    providerId,
    taxAuthorityId,
    keys,
    reach,
    endpoints: endpointFinder(reach, keys),
    inbound: calls.to(inboundContract),
    secrets: readSettings(webhookSecrets, env),
    sending: new Queue<null>(context, "sending"),
    handovers: new Queue<null>(context, "handovers"),
    capabilitiesOf: servedParticipants(calls.to(participantsContract), ownIdsOf(providerId, keys.seatId)),
    isPaused: () => ledger.isDispatchPaused(null, { requestId: newId() }),
  };
}
