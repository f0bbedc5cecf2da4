import type { Failure, Receipt } from "@falaj/contracts";
import { saysNotRegistered } from "@falaj/peppol";
import { isFailure, type Leg, rankOf, type Transmission } from "./transition.ts";

/** Evidence may be a whole document, and a reason travels in events. */
const LONGEST_REASON = 2000;

/** Nothing, unless the leg has failed. */
export function failureOf({ leg, state }: Leg, transmissions: readonly Transmission[]): Failure | undefined {
  if (rankOf(state) !== 1) return undefined;
  const failed = transmissions.findLast((each) => each.leg === leg)?.receipts.filter(isFailure) ?? [];
  const { reasonCode, reason } = explain(failed.find(({ kind }) => kind === "mls") ?? failed.at(-1));
  return { reasonCode, reason: reason.trim().slice(0, LONGEST_REASON).toWellFormed() || "No reason was given." };
}

function explain(receipt: Receipt | undefined): Failure {
  if (receipt?.kind === "mls") return { reasonCode: "rejected", reason: receipt.evidence ?? "" };
  const reasonCode = receipt && saysNotRegistered(receipt) ? "not-on-network" : "undeliverable";
  return { reasonCode, reason: receipt?.detail ?? receipt?.state ?? "" };
}
