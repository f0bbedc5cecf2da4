import type { Falaj, Tenant } from "../harness/index.ts";
import { startReceiver } from "../harness/receiver.ts";
import { type Caller, Callers } from "./callers.ts";
import { allOf, type ByInvoice, callbacksAt, eventsInFeed } from "./records.ts";

export interface Company extends Pick<Tenant, "id" | "participantId" | "party"> {
  readonly erp: Caller;
  readonly auditor: Caller;
  readEvents(): Promise<ByInvoice>;
}

/** What the network took: `submissions` is how many there were where there should be one. */
export interface Transmission {
  readonly kind: string;
  readonly subject: string;
  readonly submissions: number;
  readonly outcome: string;
  readonly sha256: string;
}

/** All that is outside the product. Nothing here can reach its database. */
export interface World {
  readonly callers: Callers;
  readonly operator: Caller;
  readonly companies: readonly Company[];
  /** Whether there are buyers besides the companies. */
  readonly hasStrangers: boolean;
  readTransmissions(): Promise<Transmission[]>;
}

/** Without `network`, the deployment is on the sandbox. */
export async function worldAround(
  gateways: readonly [Falaj, ...Falaj[]],
  network?: Pick<World, "readTransmissions">,
): Promise<World> {
  const [falaj] = gateways;
  const callers = new Callers(gateways);
  const companies = falaj.credentials.tenants.map(async ({ id, participantId, client, admin, auditor }) => {
    const erp = callers.signIn(client, id);
    return {
      id,
      participantId,
      party: falaj.tenant(id as "demo").party,
      erp,
      auditor: callers.signIn(auditor, id),
      // Only the sandbox calls back to loopback. The feed has the same events.
      readEvents: network ? () => eventsInFeed(erp) : await listenForCallbacks(callers.signIn(admin, id)),
    };
  });
  const operator = callers.signIn(falaj.credentials.operator);
  // Each gateway's ops session signs in on first use, which must not fall in an outage.
  for (const gateway of gateways) await gateway.operator.headers();
  return {
    callers,
    operator,
    companies: await Promise.all(companies),
    hasStrangers: !network,
    readTransmissions:
      network?.readTransmissions ?? (() => allOf(operator, "/ops/sandbox/transmissions?limit=1000", "after")),
  };
}

async function listenForCallbacks(admin: Caller): Promise<Company["readEvents"]> {
  const receiver = await startReceiver();
  const saved = await admin.send("PUT", "/callbacks", { url: receiver.url, expectedVersion: 0 });
  return callbacksAt(receiver, saved.body.secret);
}
