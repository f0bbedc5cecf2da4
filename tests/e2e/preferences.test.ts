import { profile } from "@falaj/csv/testing";
import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { erp, admin, anEnvelope, trn } = await falaj.newTenant();

test("a change leaves the other preferences as they are", async () => {
  const defaults = {
    refuseWarnings: [],
    unregisteredBuyers: "as-addressed",
    emailPdf: false,
    vatPeriod: "jan-mar",
    numberSeries: [],
  };
  expect((await erp.get("/preferences")).body).toEqual(defaults);
  await admin.patch("/preferences", { emailPdf: true });
  await admin.patch("/preferences", { refuseWarnings: ["TOTAL_NOT_POSITIVE"] });
  expect((await erp.get("/preferences")).body).toEqual({
    ...defaults,
    emailPdf: true,
    refuseWarnings: ["TOTAL_NOT_POSITIVE"],
  });
});

test.each([
  [{ refuseWarnings: ["CREDIT_EXCEEDS"] }, "refuseWarnings[0]"],
  [{ emailPDF: true }, "emailPDF"],
  [{ numberSeries: [{ prefix: "A-" }, { prefix: "A-" }] }, "numberSeries[1].prefix"],
  [{ numberSeries: [{ prefix: "A\u0000" }] }, "numberSeries[0].prefix"],
])("%j is refused", async (change, path) => {
  expect(await admin.patch("/preferences", change)).toMatchObject({ status: 422, body: { violations: [{ path }] } });
});

test("a series starts at its first number, keeps its width, passes a typed number and never goes back", async () => {
  const numbered = async (numberSeries) =>
    (await admin.ingest({ ...anEnvelope({ id: undefined }), numberSeries })).body.integrationId;
  await admin.patch("/preferences", { numberSeries: [{ prefix: "P-", firstNumber: 98, width: 3 }] });
  await erp.ingest(anEnvelope({ id: "P-099" }));
  const tried = await admin.post("/validate/invoice?numberSeries=P-", anEnvelope({ id: undefined }).invoice);
  expect([tried.body.submission.integrationId, await numbered("P-"), await numbered("P-")]).toEqual([
    "P-098",
    "P-098",
    "P-100",
  ]);
  await admin.patch("/preferences", { numberSeries: [{ prefix: "P-" }] });
  expect([await numbered("P-"), await numbered("Q-")]).toEqual(["P-101", "Q-1"]);
  expect((await erp.get("/number-series")).body.items).toEqual([
    { prefix: "P-", kind: "invoice", isSaved: true },
    { prefix: "Q-", kind: "invoice", isSaved: false },
  ]);
});

const company = { ...profile, trn, tin: undefined };
const partner = { name: "Reef", trn: "100000000200003", address: profile.address };

test.each([
  ["profile", company, []],
  ["profile", { ...company, trn: `${trn.slice(0, 13)}99` }, ["trn"]],
  ["profile", { ...company, trn: "100000000900003" }, ["trn"]],
  [
    "profile",
    {
      ...company,
      legalRegistrationId: undefined,
      legalRegistrationIdType: undefined,
      legalRegistrationAuthority: undefined,
    },
    ["legalRegistrationId"],
  ],
  ["profile", { ...company, payeeFinancialAccountId: "AE12" }, ["payeeFinancialAccountId"]],
  ["partner", partner, []],
  ["partner", { ...partner, address: { ...partner.address, countryCode: "UK" } }, ["address.countryCode"]],
  ["partner", { ...partner, trn: undefined }, ["trn"]],
  ["partner", { ...partner, trn: undefined, tin: "9900000098" }, ["identifier"]],
])("the %s %j is saved, and its trial warns of %j", async (kind, body, paths) => {
  expect([...new Set((await erp.post(`/validate/${kind}`, body)).body.warnings.map(({ path }) => path))]).toEqual(
    paths,
  );
  expect((await (kind === "profile" ? erp.put("/profile", body) : erp.post("/partners", body))).status).toBeLessThan(
    300,
  );
});

test("a partner is found by its code, its TRN, and another Arabic spelling", async () => {
  await erp.post("/partners", { ...partner, name: "مؤسسة الأمل", code: "K-77", trn: "100000000700003" });
  for (const q of ["k-77", "١٠٠٠٠٠٠٠٠٧", "الامل موسسه"]) {
    expect((await erp.get(`/partners?q=${encodeURIComponent(q)}`)).body.items).toMatchObject([{ code: "K-77" }]);
  }
});
