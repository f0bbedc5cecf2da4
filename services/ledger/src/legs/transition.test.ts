import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, notStarted, outcomeOf } from "./transition.ts";

const transport = (backendTxId, terminal, outcome) => ({ kind: "transport", backendTxId, terminal, outcome });
const mls = (backendTxId, outcome, evidence, messageId = "m") => ({
  kind: "mls",
  backendTxId,
  messageId,
  outcome,
  evidence,
});

const stepOf = (given) =>
  given.kind === "transport" || given.kind === "mls" ? { kind: "receipt", receipt: given } : given;
const after = (start, ...steps) =>
  steps.reduce(
    (progress, step) =>
      advance(progress, stepOf(step), (leg, ordinal) =>
        leg === "C5_C2" ? "report" : (["invoice", "resend"][ordinal - 1] ?? `try-${ordinal}`),
      ),
    start,
  );
const statesOf = ({ legs }) => Object.fromEntries(legs.map(({ leg, state }) => [leg, state]));

const admitted = after(notStarted, { kind: "transmit", leg: "TRANSPORT" });
const sent = after(admitted, { kind: "handed-over" });
const reportOnly = after(notStarted, { kind: "transmit", leg: "C5_C2" });

test.each([
  ["success", transport("invoice", true, "success"), { TRANSPORT: "DELIVERED", C5_C2: "PENDING" }],
  ["failure", transport("invoice", true, "failure"), { TRANSPORT: "TRANSMISSION_FAILED", C5_C2: "PENDING" }],
  ["a state that is not terminal", transport("invoice", false, "success"), { TRANSPORT: "PENDING" }],
  ["an unknown outcome", transport("invoice", true), { TRANSPORT: "PENDING" }],
  ["the receiver's acceptance", mls("invoice", "POSITIVE"), { TRANSPORT: "DELIVERED", C5_C2: "PENDING" }],
])("a receipt of %s, before the hand-over is recorded", (_, receipt, states) => {
  expect(statesOf(after(admitted, receipt))).toEqual(states);
});

test.each([
  [[], "partial"],
  [[mls("report", "POSITIVE")], "compliant"],
  [[mls("report", "NEGATIVE")], "failed"],
  [[transport("report", true, "success")], "partial"],
  [[transport("report", true, "failure")], "failed"],
  [[mls("report", "POSITIVE"), mls("report", "NEGATIVE", " ")], "compliant"],
])("a report-only document after %j is %s", (receipts, outcome) => {
  expect(outcomeOf(after(reportOnly, ...receipts).legs)).toBe(outcome);
});

test("a delivered document is not compliant before it is reported", () => {
  expect(outcomeOf(after(admitted, transport("invoice", true, "success")).legs)).toBe("partial");
});

test("evidence reopens a leg that had succeeded, once", () => {
  const rejection = mls("report", "NEGATIVE", "Wrong TRN.", "late");
  expect(
    after(reportOnly, mls("report", "POSITIVE"), rejection, rejection, mls("report", "POSITIVE")).legs,
  ).toMatchObject([{ state: "REPORTING_FAILED", reopenEpoch: 1, appliedReopenIds: ["late"] }]);
});

test("a resend returns a failed leg to pending, and a late success of the first transmission still counts", () => {
  const resent = after(sent, transport("invoice", true, "failure"), {
    kind: "transmit",
    leg: "TRANSPORT",
  });
  expect(statesOf(resent).TRANSPORT).toBe("PENDING");
  const late = after(resent, transport("resend", true, "failure"), transport("invoice", true, "success"));
  expect(statesOf(late).TRANSPORT).toBe("DELIVERED");
});

test("a look-up that failed is sent again without failing the leg, once for each failure, and not for ever", () => {
  const lookupFailed = ({ transmissions }) => {
    const { backendTxId } = transmissions.findLast(({ leg }) => leg === "TRANSPORT");
    return { ...transport(backendTxId, true, "failure"), state: "lookup-failed" };
  };
  let progress = sent;
  const states = [];
  for (let failures = 1; failures <= 10; failures++) {
    progress = after(progress, lookupFailed(progress), lookupFailed(progress));
    states.push(statesOf(progress).TRANSPORT);
  }
  expect(states).toEqual([...Array(9).fill("PENDING"), "TRANSMISSION_FAILED"]);
  expect(progress.transmissions.filter(({ leg }) => leg === "TRANSPORT")).toHaveLength(10);
});

test("any order and repetition of receipts ends in the same state", () => {
  const id = fc.constantFrom("invoice", "resend", "report");
  const receipt = fc.oneof(
    fc.tuple(id, fc.boolean(), fc.constantFrom("success", "failure", undefined)).map((parts) => transport(...parts)),
    fc
      .tuple(id, fc.constantFrom("POSITIVE", "NEGATIVE"), fc.constantFrom("why", "", undefined))
      .map((parts) => mls(...parts)),
  );
  const start = after(sent, { kind: "transmit", leg: "TRANSPORT" });
  const twoArrivals = fc.array(receipt, { maxLength: 8 }).chain((receipts) => {
    const twice = [...receipts, ...receipts];
    return fc.tuple(fc.constant(receipts), fc.shuffledSubarray(twice, { minLength: twice.length }));
  });
  fc.assert(
    fc.property(twoArrivals, ([one, other]) => {
      expect(statesOf(after(start, ...other))).toEqual(statesOf(after(start, ...one)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
