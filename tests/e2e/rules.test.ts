import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { describe, expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();

test("anyone can list the pack's rules, the own codes and the warnings", async () => {
  const { status, body } = await falaj.anonymous.get("/rules");
  expect({ status, rulePackId: body.rulePackId }).toEqual({ status: 200, rulePackId: "pint-ae-1.0.5" });
  expect(body.items.filter(({ layer }) => layer?.startsWith("pint"))).toHaveLength(308);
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

describe("a dry run that chooses its pack", () => {
  const OLDER = "?rulePack=pint-ae-1.0.4";

  test("gets that pack's rules, and a rule that is gone is still explained", async () => {
    const { body } = await falaj.anonymous.get(`/rules${OLDER}`);
    expect([body.rulePackId, body.items.some(({ id }) => id === "ibr-198-ae")]).toEqual(["pint-ae-1.0.4", false]);
    const paths = [`/rules/ibr-198-ae${OLDER}`, "/rules/ibr-198-ae", "/rules/ibr-185-ae", "/rules?rulePack=1.0.4"];
    const answers = await Promise.all(paths.map((path) => falaj.anonymous.get(path)));
    expect(answers.map(({ status }) => status)).toEqual([404, 200, 200, 400]);
  });

  test("gets that pack's verdict, and hears of an emirate's name once: as a warning, or as a new rule", async () => {
    const { erp, anEnvelope } = await falaj.newTenant();
    const { invoice } = anEnvelope({ buyer: { address: { countrySubdivision: "Abu Dhabi" } } });
    const older = (await erp.post(`/validate/invoice${OLDER}`, invoice)).body;
    expect(older).toMatchObject({
      report: { rulePackId: "pint-ae-1.0.4", valid: true },
      warnings: [{ rule: "EMIRATE_CODE" }],
    });
    const finding = {
      rule: "ibr-128-ae",
      detail: { field: "buyer.address.countrySubdivision", newIn: "pint-ae-1.0.5" },
    };
    expect((await erp.post("/validate/invoice", invoice)).body).toMatchObject({
      report: { findings: [finding] },
      warnings: [],
    });

    const send = async (path) => (await erp.post(path, older.ubl, { "content-type": "application/xml" })).body.items;
    expect(await send(`/validate/file${OLDER}`)).toMatchObject([{ valid: true }]);
    expect(await send("/validate/file")).toMatchObject([{ valid: false, violations: [finding] }]);
    expect(await send(`/ingest/file${OLDER}`)).toMatchObject([{ kind: "invalid" }]);
  });

  test("gets that pack's amounts, from the calculator and from a spreadsheet", async () => {
    const { erp, trn } = await falaj.newTenant();
    await erp.put("/profile", { ...profile, trn, tin: undefined });
    const lines = [{ quantity: "1", itemNetPrice: "1.251", itemTaxCategoryCode: "S" }];
    const sheet = csvOf([aRow({ currency: "KWD", exchange_rate: "11.95", quantity: "1", unit_price: "1.251" })]);
    for (const [query, netAmount] of [
      [OLDER, "1.25"],
      ["", "1.251"],
    ]) {
      const calculated = await erp.post(`/calculate/invoice${query}`, {
        currencyCode: "KWD",
        exchangeRate: "11.95",
        lines,
      });
      const { body } = await erp.post(`/validate/file${query}`, sheet, { "content-type": "text/csv" });
      expect([calculated.body, body.items[0].envelope]).toMatchObject(
        Array(2).fill({ invoice: { lines: [{ netAmount }] } }),
      );
    }
  });
});
