import type { AccessPoint } from "@falaj/peppol";
import type { Queue, ServiceContext, Values } from "@falaj/platform";
import type { TransmissionIds } from "./legs/ids.ts";
import type { ledgerSettings } from "./settings.ts";

/** What the parts of the ledger are given. */
export interface Ledger extends ServiceContext {
  readonly settings: Values<typeof ledgerSettings>;
  readonly accessPoint: AccessPoint;
  /** Our id as a Peppol service provider, to which receivers send their MLS. */
  readonly providerId: string;
  readonly taxAuthorityId: string;
  readonly idOf: TransmissionIds;
  /** Transmissions to send, by their ids. */
  readonly dispatch: Queue<unknown>;
}
