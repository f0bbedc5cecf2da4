import { setTimeout as sleep } from "node:timers/promises";
import { documentPath } from "../harness/index.ts";
import type { Dice } from "./dice.ts";
import type { Sent } from "./submissions.ts";
import type { World } from "./world.ts";

type Webhook = readonly ["inbound" | "receipt" | "mls", object];
type Row = { backendTxId: string; sentAt: string | null };

const LOOKS = 30;

/**
 * Once an invoice's report has left, tells its results again: twice each, among stale ones, in any order. They race
 * with the sandbox's own. Gives the number of webhooks.
 */
export async function repeatReceipts({ callers }: World, { id, seller, buyer }: Sent, dice: Dice): Promise<number> {
  for (let look = 0; look < LOOKS; look++) {
    const { dispatch } = (await seller.erp.send("GET", documentPath(id))).body;
    if (!dispatch?.reporting.some(({ sentAt }: Row) => sentAt)) {
      await sleep(2000);
      continue;
    }
    const webhooks: Webhook[] = [
      ...dispatch.outbound.flatMap(({ backendTxId }: Row) => [
        ["receipt", { backendTxId, terminal: false, state: "sending" }],
        ["receipt", { backendTxId, terminal: true, outcome: "success" }],
        ...(buyer ? [["inbound", { backendTxId }]] : []),
      ]),
      ...dispatch.reporting.map(({ backendTxId }: Row) => [
        "mls",
        { backendTxId, messageId: `again-${backendTxId}`, outcome: "POSITIVE" },
      ]),
    ];
    for (const [name, body] of dice.shuffled([...webhooks, ...webhooks]))
      await callers.persist(`The ${name} webhook`, (falaj) => falaj.webhook(name, body));
    return 2 * webhooks.length;
  }
  return 0;
}
