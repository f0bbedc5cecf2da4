import assert from "node:assert/strict";
import type { Deployment } from "../../real/deployment/index.ts";
import { checkWhenSettled } from "../checker.ts";
import type { Dice } from "../dice.ts";
import type { Sent } from "../submissions.ts";
import { sendSeries } from "../submit.ts";
import { tell, tellBreaches } from "../tell.ts";
import { worldAround } from "../world.ts";
import { as4Faults, PATIENCE_MS, type Stage } from "./faults.ts";
import type { Network } from "./network.ts";
import { proveCheckerOverAs4 } from "./sabotage.ts";

const INVOICES_PER_FAULT = 8;

/** Two tenants invoice each other through the deployment's own `/as4`. True if every promise held. */
export async function runOverAs4(deployment: Deployment, network: Network, dice: Dice): Promise<boolean> {
  const { gateways, services, servers } = deployment;
  const accessPoint = services["access-point"]?.[0];
  assert.ok(accessPoint);
  network.proxy.gatewayUrl = services.gateway[0].baseUrl;
  const world = await worldAround(gateways, network);
  const invoices: Sent[] = [];
  const send: Stage["send"] = async (series) => {
    const sent = await sendSeries(world, series, INVOICES_PER_FAULT, dice);
    invoices.push(...sent);
    return sent;
  };
  const stage = { network, accessPoint, databaseUrl: servers.postgres.url, send };

  // Earlier invoices are checked again each time, in case a copy comes late.
  for (const [name, fault] of Object.entries(as4Faults)) {
    tell(`With ${name}, ${await fault(stage)}.`);
    const breaches = await checkWhenSettled(world, invoices, PATIENCE_MS);
    tellBreaches(breaches);
    if (breaches.length > 0) return false;
  }
  tell(`Every promise holds for ${invoices.length} invoices over AS4.`);
  await proveCheckerOverAs4(world, stage, [...invoices]);
  return true;
}
