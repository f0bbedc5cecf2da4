import { expect, test } from "vitest";
import { answerTo, receiversOf } from "./answer.ts";

const envelope = { instanceId: "e-1", sender: "0235:1", mlsType: "ALWAYS_SEND" };
const issue = { reason: "BV", location: "NA", description: "Wrong" };

test.each([
  ["ALWAYS_SEND", [], "AB"],
  ["ALWAYS_SEND", [issue], "RE"],
  ["FAILURE_ONLY", [], undefined],
  ["FAILURE_ONLY", [issue], "RE"],
])("with %s and the issues %j the answer is %s", (mlsType, issues, code) => {
  expect(answerTo({ ...envelope, mlsType }, issues)?.verdict.code).toBe(code);
});

test.each([
  [undefined, "0242:000306", ["0242:000306"]],
  ["0242:000306", "0242:000306", ["0242:000306"]],
  ["0242:000306-Mls.node-2", "0242:000306", ["0242:000306-Mls.node-2", "0242:000306"]],
  ["0242:000999", "0242:000306", ["0242:000306"]],
  ["0242:0003061", "0242:000306", ["0242:000306"]],
  ["0235:1000000001", "0242:000306", ["0242:000306"]],
  ["0242:000306", undefined, []],
])("MLS_TO %s from the provider %s is answered to %j", async (mlsTo, provider, receivers) => {
  const answer = answerTo({ ...envelope, mlsTo }, []);
  expect(await receiversOf(answer, { senderProviderOf: async () => provider })).toEqual(receivers);
});
