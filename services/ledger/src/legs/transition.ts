import type { LegName, LegState, Outcome, Receipt } from "@falaj/contracts";

export interface Leg {
  readonly leg: LegName;
  readonly state: LegState;
  /** States that it has had, this one included. */
  readonly changes: number;
  readonly reopenEpoch: number;
  readonly appliedReopenIds: readonly string[];
}

export interface Transmission {
  readonly backendTxId: string;
  readonly leg: LegName;
  readonly receipts: readonly Receipt[];
}

/** Where a document stands. Both lists are in the order of their making. */
export interface Progress {
  readonly legs: readonly Leg[];
  readonly transmissions: readonly Transmission[];
}

export type Step =
  | { readonly kind: "receipt"; readonly receipt: Receipt }
  /** The access point has taken the document. */
  | { readonly kind: "handed-over" }
  /** A leg's first transmission, or an operator's next. */
  | { readonly kind: "transmit"; readonly leg: LegName; readonly backendTxId: string };

type Settlement = "pending" | "failed" | "succeeded";

const TRANSPORT_STATES = { pending: "PENDING", failed: "TRANSMISSION_FAILED", succeeded: "DELIVERED" } as const;
const REPORTING_STATES = { pending: "PENDING", failed: "REPORTING_FAILED", succeeded: "REPORTED" } as const;

export const notStarted: Progress = { legs: [], transmissions: [] };

/** Every move of every leg. `reportTxId` is the id for the report, should this step be the one that opens `C5_C2`. */
export function advance(before: Progress, step: Step, reportTxId: () => string): Progress {
  const after = withLegsSettled(before.legs, transmissionsAfter(before.transmissions, step));
  const hasLeft =
    step.kind === "handed-over" || after.legs.some(({ leg, state }) => leg === "TRANSPORT" && state !== "PENDING");
  if (!hasLeft || after.legs.some(({ leg }) => leg === "C5_C2")) return after;
  return advance(after, { kind: "transmit", leg: "C5_C2", backendTxId: reportTxId() }, reportTxId);
}

function transmissionsAfter(transmissions: readonly Transmission[], step: Step): readonly Transmission[] {
  switch (step.kind) {
    case "handed-over":
      return transmissions;
    case "transmit":
      return [...transmissions, { backendTxId: step.backendTxId, leg: step.leg, receipts: [] }];
    case "receipt":
      return transmissions.map((each) =>
        each.backendTxId === step.receipt.backendTxId ? { ...each, receipts: [...each.receipts, step.receipt] } : each,
      );
  }
}

function withLegsSettled(legs: readonly Leg[], transmissions: readonly Transmission[]): Progress {
  const names = [...new Set(transmissions.map(({ leg }) => leg))];
  const settled = names.map((name) => {
    const own = transmissions.filter(({ leg }) => leg === name);
    return nextLeg(
      name,
      legs.find(({ leg }) => leg === name),
      own,
    );
  });
  return { legs: settled, transmissions };
}

/** A leg has succeeded if any of its transmissions has; otherwise it stands as its latest does. */
function nextLeg(leg: LegName, before: Leg | undefined, transmissions: readonly Transmission[]): Leg {
  const settlements = transmissions.map(settle);
  const settlement = settlements.includes("succeeded") ? "succeeded" : (settlements.at(-1) ?? "pending");
  const state = (leg === "TRANSPORT" ? TRANSPORT_STATES : REPORTING_STATES)[settlement];
  if (!before) return { leg, state, changes: 1, reopenEpoch: 0, appliedReopenIds: [] };
  if (state === before.state) return before;

  const changed = { ...before, state, changes: before.changes + 1 };
  if (rankOf(before.state) < 2) return changed;
  const reopenIds = transmissions
    .filter(({ receipts }) => receipts.some((receipt) => isSuccess(receipt, leg)))
    .flatMap(({ receipts }) => receipts.filter(isRejectionWithEvidence).slice(0, 1))
    .map(({ messageId }) => messageId);
  const appliedReopenIds = [...new Set([...before.appliedReopenIds, ...reopenIds])];
  return { ...changed, reopenEpoch: before.reopenEpoch + 1, appliedReopenIds };
}

/** Only which receipts have come matters, never their order or how often. */
function settle({ leg, receipts }: Transmission): Settlement {
  if (receipts.some(isRejectionWithEvidence)) return "failed";
  if (receipts.some((receipt) => isSuccess(receipt, leg))) return "succeeded";
  return receipts.some(isFailure) ? "failed" : "pending";
}

function isRejectionWithEvidence(receipt: Receipt): receipt is Extract<Receipt, { kind: "mls" }> {
  return receipt.kind === "mls" && receipt.outcome === "NEGATIVE" && Boolean(receipt.evidence?.trim());
}

/** That a report reached the tax authority's access point does not yet say that it was accepted. */
function isSuccess(receipt: Receipt, leg: LegName): boolean {
  if (receipt.kind === "mls") return receipt.outcome === "POSITIVE";
  return leg === "TRANSPORT" && receipt.terminal && receipt.outcome === "success";
}

function isFailure(receipt: Receipt): boolean {
  return receipt.kind === "mls" ? receipt.outcome === "NEGATIVE" : receipt.terminal && receipt.outcome === "failure";
}

export function rankOf(state: LegState): 0 | 1 | 2 {
  if (state === "PENDING") return 0;
  return state === "DELIVERED" || state === "REPORTED" ? 2 : 1;
}

export function outcomeOf(legs: readonly Pick<Leg, "state">[]): Outcome {
  const ranks = legs.map(({ state }) => rankOf(state));
  if (ranks.includes(1)) return "failed";
  return ranks.includes(0) ? "partial" : "compliant";
}
