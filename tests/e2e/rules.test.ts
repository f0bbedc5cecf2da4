import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();

test("anyone can list the pack's rules, the own codes and the warnings", async () => {
  const { status, body } = await falaj.anonymous.get("/rules");
  expect({ status, rulePackId: body.rulePackId }).toEqual({ status: 200, rulePackId: "pint-ae-1.0.4" });
  expect(body.items.filter(({ layer }) => layer?.startsWith("pint"))).toHaveLength(302);
  const severities = Object.fromEntries(body.items.map(({ id, severity }) => [id, severity]));
  expect(Object.keys(severities)).toHaveLength(body.items.length);
  expect(severities).toMatchObject({ UBL_SCHEMA: "fatal", MANDATORY_FIELD: "error", EMIRATE_CODE: "warning" });
});

test("the rule that refuses an invoice is explained in the same words, whatever the case of its id", async () => {
  const { erp, anEnvelope } = await falaj.newTenant();
  const [violation] = (await erp.ingest(anEnvelope({ paymentDueDate: undefined }))).body.violations;
  const { body } = await falaj.anonymous.get(`/rules/${violation.rule.toUpperCase()}`);
  expect(body).toMatchObject({ id: "ibr-127-ae", message: violation.message, field: violation.detail.field });
});

test("an unknown rule is a 404", async () => {
  expect(await falaj.anonymous.get("/rules/constructor")).toMatchObject({ status: 404, body: { statusCode: 404 } });
});
