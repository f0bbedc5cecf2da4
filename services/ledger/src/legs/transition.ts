import { type LegState, LOOKUP_FAILED, type Outcome, type Receipt, type SendingLeg } from "@falaj/contracts";

export interface Leg {
  readonly leg: SendingLeg;
  readonly state: LegState;
  /** States that it has had, this one included. */
  readonly changes: number;
  readonly reopenEpoch: number;
  readonly appliedReopenIds: readonly string[];
  readonly receipts?: readonly KeptReceipt[] | null;
}

/** A receipt as its leg keeps it: by its transmission's ordinal, in place of that one's id. */
export type KeptReceipt = readonly [ordinal: number, receivedAt: string, receipt: Omit<Receipt, "backendTxId">];

export interface Transmission {
  readonly backendTxId: string;
  readonly leg: SendingLeg;
  readonly receipts: readonly Receipt[];
  /** An answer that may go to a second receiver. */
  readonly hasFallback?: boolean;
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
  | { readonly kind: "transmit"; readonly leg: SendingLeg };

/** The id of a leg's first transmission, its second, and so on. */
type IdOf = (leg: SendingLeg, ordinal: number) => string;

type Settlement = "pending" | "failed" | "succeeded";

const TRANSPORT_STATES = { pending: "PENDING", failed: "TRANSMISSION_FAILED", succeeded: "DELIVERED" } as const;
const REPORTING_STATES = { pending: "PENDING", failed: "REPORTING_FAILED", succeeded: "REPORTED" } as const;

export const failedStates = [TRANSPORT_STATES.failed, REPORTING_STATES.failed];

/** With their growing delays, these outlast two hours of failing look-ups. */
const MAX_TRANSMISSIONS = 10;

export const notStarted: Progress = { legs: [], transmissions: [] };

/** Every move of every leg. */
export function advance(before: Progress, step: Step, idOf: IdOf): Progress {
  const after = withLegsSettled(before.legs, transmissionsAfter(before.transmissions, step, idOf));
  const transport = after.legs.find(({ leg }) => leg === "TRANSPORT");
  const hasLeft = transport && (step.kind === "handed-over" || transport.state !== "PENDING");
  if (!hasLeft || after.legs.some(({ leg }) => leg === "C5_C2")) return after;
  return advance(after, { kind: "transmit", leg: "C5_C2" }, idOf);
}

function transmissionsAfter(transmissions: readonly Transmission[], step: Step, idOf: IdOf): readonly Transmission[] {
  switch (step.kind) {
    case "handed-over":
      return transmissions;
    case "transmit": {
      const { leg } = step;
      const ordinal = transmissions.filter((each) => each.leg === leg).length + 1;
      return [...transmissions, { backendTxId: idOf(leg, ordinal), leg, receipts: [] }];
    }
    case "receipt": {
      const { receipt } = step;
      const answered = transmissions.find(({ backendTxId }) => backendTxId === receipt.backendTxId);
      const after = transmissions.map((each) =>
        each === answered ? { ...each, receipts: [...each.receipts, receipt] } : each,
      );
      const goesAgain = answered && deservesResend(answered, receipt, transmissions);
      return goesAgain ? transmissionsAfter(after, { kind: "transmit", leg: answered.leg }, idOf) : after;
    }
  }
}

/** Only when it is certain that nothing arrived, and that another try may pass. */
function deservesResend(answered: Transmission, receipt: Receipt, all: readonly Transmission[]): boolean {
  const ofLeg = all.filter(({ leg }) => leg === answered.leg);
  const isOpen =
    ofLeg.at(-1) === answered && settle(answered) === "pending" && !ofLeg.map(settle).includes("succeeded");
  if (!isOpen || receipt.kind !== "transport" || !isFailure(receipt)) return false;
  return answered.hasFallback === true || (receipt.state === LOOKUP_FAILED && ofLeg.length < MAX_TRANSMISSIONS);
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
function nextLeg(leg: SendingLeg, before: Leg | undefined, transmissions: readonly Transmission[]): Leg {
  const settlements = transmissions.map(settle);
  const settlement = settlements.includes("succeeded") ? "succeeded" : (settlements.at(-1) ?? "pending");
  const state = (isReport(leg) ? REPORTING_STATES : TRANSPORT_STATES)[settlement];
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
function isSuccess(receipt: Receipt, leg: SendingLeg): boolean {
  if (receipt.kind === "mls") return receipt.outcome === "POSITIVE";
  return !isReport(leg) && receipt.terminal && receipt.outcome === "success";
}

export function isFailure(receipt: Receipt): boolean {
  return receipt.kind === "mls" ? receipt.outcome === "NEGATIVE" : receipt.terminal && receipt.outcome === "failure";
}

export function isReport(leg: SendingLeg): leg is "C5_C2" | "C5_C3" {
  return leg === "C5_C2" || leg === "C5_C3";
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
