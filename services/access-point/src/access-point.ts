import type { Api } from "@falaj/contracts";
import type { inboundContract, Webhook } from "@falaj/contracts/inbound";
import type { Capability, Endpoints, ProviderKeys, Reach } from "@falaj/peppol/as4";
import type { Queue, ServiceContext, Values } from "@falaj/platform";
import type { accessPointServiceSettings } from "./settings.ts";

/** What the parts of this service share. */
export interface OwnAccessPoint extends Pick<ServiceContext, "db" | "log" | "metrics"> {
  readonly settings: Values<typeof accessPointServiceSettings>;
  readonly providerId: string;
  readonly taxAuthorityId: string;
  readonly keys: ProviderKeys;
  readonly reach: Reach;
  readonly endpoints: Endpoints;
  readonly inbound: Api<typeof inboundContract>;
  readonly secrets: Readonly<Record<Webhook, readonly string[]>>;
  /** A job's "tenant" is the receiver's provider, so providers take turns. */
  readonly sending: Queue<null>;
  readonly handovers: Queue<null>;
  capabilitiesOf(participantId: string): Promise<readonly Capability[]>;
  /** The operator's pause, which a restore sets too: a copy of the database must not act on the network. */
  isPaused(): Promise<boolean>;
}
