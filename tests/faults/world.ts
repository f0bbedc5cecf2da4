import type { Falaj, Tenant } from "../harness/index.ts";
import { type Receiver, startReceiver } from "../harness/receiver.ts";
import { type Caller, Callers } from "./callers.ts";

export interface Company extends Pick<Tenant, "id" | "participantId" | "party"> {
  readonly erp: Caller;
  readonly auditor: Caller;
  readonly receiver: Receiver;
  readonly callbackSecret: string;
}

/** All that is outside the product. Nothing here can reach its database. */
export interface World {
  readonly callers: Callers;
  readonly operator: Caller;
  readonly companies: readonly Company[];
}

export async function worldAround(gateways: readonly [Falaj, ...Falaj[]]): Promise<World> {
  const [falaj] = gateways;
  const callers = new Callers(gateways);
  const companies = falaj.credentials.tenants.map(async ({ id, participantId, client, admin, auditor }) => {
    const receiver = await startReceiver();
    const saved = await callers.signIn(admin, id).send("PUT", "/callbacks", { url: receiver.url, expectedVersion: 0 });
    return {
      id,
      participantId,
      party: falaj.tenant(id as "demo").party,
      erp: callers.signIn(client, id),
      auditor: callers.signIn(auditor, id),
      receiver,
      callbackSecret: saved.body.secret,
    };
  });
  const operator = callers.signIn(falaj.credentials.operator);
  // Each gateway's ops session signs in on first use, which must not fall in an outage.
  for (const gateway of gateways) await gateway.operator.headers();
  return { callers, operator, companies: await Promise.all(companies) };
}
