import type { Network } from "@falaj/contracts";
import type { IdentityAdmin } from "@falaj/identity";
import type { RulePackId } from "@falaj/invoice";
import type { Directory } from "@falaj/peppol";
import type { ServiceContext, Values } from "@falaj/platform";
import type { ProviderChanges } from "./access/provider-changes.ts";
import type { Admission } from "./admission/admission.ts";
import type { IngestJobs } from "./async-ingest/jobs.ts";
import type { FileJobs } from "./files/jobs.ts";
import type { Pacing } from "./http/pacing.ts";
import type { IsOffNetwork } from "./lookup/reach.ts";
import type { gatewaySettings } from "./settings.ts";
import type { Store } from "./store.ts";
import type { FactsOf } from "./tenants/facts.ts";

export type GatewaySettings = Values<typeof gatewaySettings>;

/** What the routes of every feature are given. */
export interface Gateway extends ServiceContext, Store {
  readonly settings: GatewaySettings;
  readonly pacing: Pacing;
  readonly network: Network;
  /** The built-in pack that is in force. */
  readonly rulePackId: RulePackId;
  readonly directory: Directory;
  readonly isOffNetwork: IsOffNetwork;
  readonly identity: IdentityAdmin;
  readonly providerChanges: ProviderChanges;
  readonly factsOf: FactsOf;
  /** `/health` keeps silent until this resolves, so that whoever waits for it finds everything in place. */
  readonly prepared: Promise<unknown> | undefined;
  readonly admission: Admission;
  readonly ingestJobs: IngestJobs;
  readonly fileJobs: FileJobs;
}
