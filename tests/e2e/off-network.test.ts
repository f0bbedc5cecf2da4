import { randomUUID } from "node:crypto";
import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);

const STRANGER_TRN = "100970000100003";
const stranger = { endpoint: { value: "1009700001" }, taxRegistrationId: STRANGER_TRN };
const notYet = { ...stranger, endpoint: { value: "9900000098" } };
const address = { addressLine1: "1 Wadi Road", city: "Hatta", countrySubdivision: "DXB" };
const rulesOf = (findings) => findings.map(({ rule }) => rule);

async function aTenant(preferences = {}, own = {}) {
  const tenant = await falaj.newTenant();
  await tenant.erp.put("/profile", { ...profile, trn: tenant.trn, tin: undefined, ...own });
  expect((await tenant.admin.patch("/preferences", preferences)).status).toBe(200);
  const upload = async (path, rows) =>
    (await tenant.erp.post(path, csvOf(rows), { "content-type": "text/csv" })).body.items;
  return { ...tenant, upload };
}

test("a TIN is looked up", async () => {
  const { erp } = falaj.tenant("demo");
  const answers = await Promise.all(
    ["1000000002", "1009700001", "9930:DE1", "12"].map((tin) => erp.get(`/peppol/lookup?tin=${tin}`)),
  );
  expect(answers.map(({ status, body }) => body.registered ?? status)).toEqual([true, false, false, 422]);
});

test("a dry run tells of a buyer whom checkReceiver would refuse, and stays valid", async () => {
  const { erp, anEnvelope, upload } = await aTenant({}, { checkReceiver: true });
  const { body } = await erp.post("/validate/invoice", anEnvelope({ buyer: stranger }).invoice);
  const [item] = await upload("/validate/file", [aRow({ buyer_trn: STRANGER_TRN })]);
  for (const { report, warnings, submission } of [body, item]) {
    expect([report.valid, ...rulesOf(warnings), ...rulesOf(submission.violations)]).toEqual([
      true,
      "RECEIVER_NOT_REGISTERED",
      "RECEIVER_NOT_REGISTERED",
    ]);
  }
});

test("by the tenant's choice, a spreadsheet's invoice to a stranger is only reported, and JSON stays as it is", async () => {
  const { erp, admin, anEnvelope, upload } = await aTenant(
    { unregisteredBuyers: "report-only" },
    { checkReceiver: true },
  );
  const rows = [aRow({ buyer_trn: STRANGER_TRN }), aRow({ invoice_id: "S-2" })];
  expect((await upload("/validate/file", rows)).map(({ envelope }) => envelope.sbdh.receiver)).toEqual([
    "0235:9900000098",
    "0235:1000000002",
  ]);
  expect((await upload("/ingest/file", rows)).map(({ kind, warnings }) => [kind, ...rulesOf(warnings)])).toEqual([
    ["created", "BUYER_READDRESSED"],
    ["created"],
  ]);
  expect((await erp.settled("S-1")).legs).toMatchObject([{ leg: "C5_C2", state: "REPORTED" }]);
  expect((await erp.ingest(anEnvelope({ buyer: stranger }))).status).toBe(422);
  await admin.patch("/preferences", { unregisteredBuyers: "as-addressed" });
  const columns = Object.fromEntries(Object.keys(aRow()).map((name) => [name, name]));
  await erp.put("/csv-mappings/m", { columns, idPrefix: "DXB-" });
  expect((await upload("/ingest/file?mapping=m", rows)).map(({ kind }) => kind)).toEqual(["conflict", "conflict"]);
  expect((await upload("/ingest/file", rows)).map(({ kind }) => kind)).toEqual(["duplicate", "duplicate"]);
});

test.each(["DE123456789", "310122393500003"])(
  "a partner abroad with the VAT number %s needs no address on the network",
  async (trn) => {
    const { erp, upload } = await aTenant();
    const partner = {
      name: "Nordwind",
      trn,
      address: { ...address, countrySubdivision: "Far", countryCode: trn.length > 11 ? "SA" : "DE" },
    };
    expect((await erp.post("/validate/partner", partner)).body.warnings).toEqual([]);
    const list = csvOf([{ name: "Nordwind", trn, ...partner.address }]);
    expect((await erp.post("/partners/import", list, { "content-type": "text/csv" })).body.summary.created).toBe(1);
    const blank = { buyer_trn: "", buyer_address: "", buyer_city: "", buyer_emirate: "" };
    const [item] = await upload("/validate/file", [aRow({ ...blank, buyer_name: "Nordwind" })]);
    expect([item.envelope.sbdh.receiver, ...rulesOf(item.warnings)]).toEqual([
      "0235:9900000099",
      "FLAG_LIKELY_MISSING",
    ]);
  },
);

describe.runIf(canRun("Mail and exports of PDFs", "Chromium", chromium.kind === "found"))("PDFs", () => {
  const mailsOf = async ({ erp }, id) => (await erp.get(documentPath(id))).body.emails;
  const sell = async ({ erp, anEnvelope }, buyer) => (await erp.ingest(anEnvelope({ buyer }))).body.integrationId;

  test("are mailed once, to the buyer's contact or else the partner, and stay in the sandbox", async () => {
    const tenant = await aTenant({ emailPdf: true });
    const { erp } = tenant;
    await erp.post("/partners", { name: "Stranger", trn: STRANGER_TRN, address, email: "partner@stranger.example" });
    const envelope = tenant.anEnvelope({ id: `A\tB/${randomUUID()}`, buyer: notYet });
    const { id } = envelope.invoice;
    await Promise.all([erp.ingest(envelope), erp.ingest(envelope)]);
    const contact = { email: "contact@stranger.example" };
    const [direct, onNetwork] = [await sell(tenant, { ...notYet, contact }), await sell(tenant, { contact })];
    const sent = { state: "SENT", attempts: 1, sentAt: expect.any(String) };
    await expect.poll(() => mailsOf(tenant, id)).toMatchObject([{ to: "partner@stranger.example", ...sent }]);
    await expect.poll(() => mailsOf(tenant, direct)).toMatchObject([{ to: contact.email, ...sent }]);
    expect(await mailsOf(tenant, onNetwork)).toEqual([]);
    const { items } = (await falaj.operator.get("/ops/sandbox/mail")).body;
    expect(items.filter(({ integrationId }) => integrationId === id)).toMatchObject([
      {
        subject: expect.stringMatching(/^Invoice A B\/.* from Oasis/),
        attachments: [{ filename: `A_B_${id.slice(4)}.pdf` }],
      },
    ]);
  });

  test("never go to a namesake", async () => {
    const tenant = await aTenant();
    await tenant.erp.post("/partners", { name: "Al Noor", identifier: "7", address, email: "other@noor.example" });
    const id = await sell(tenant, { ...notYet, name: "Al Noor" });
    expect((await tenant.erp.post(documentPath(id, "/email"))).body.violations).toMatchObject([
      { rule: "MANDATORY_FIELD" },
    ]);
  });

  test("need action when their mail fails, until another is sent", async () => {
    const tenant = await aTenant({ emailPdf: true });
    const { erp } = tenant;
    const id = await sell(tenant, { ...notYet, contact: { email: "a@stranger.example\nBcc: b@stranger.example" } });
    const failed = async () =>
      (await erp.get("/documents?attention=failed")).body.items.map((each) => each.integrationId);
    await expect.poll(failed).toEqual([id]);
    const mail = (body) => erp.post(documentPath(id, "/email"), body);
    expect([(await mail()).status, (await mail({ to: "a@x.example, b@x.example" })).status]).toEqual([422, 422]);
    expect((await falaj.tenant("demo").erp.post(documentPath(id, "/email"), { to: "a@x.example" })).status).toBe(404);
    expect((await mail({ to: "a@stranger.example" })).status).toBe(202);
    await expect.poll(failed).toEqual([]);
    expect((await mailsOf(tenant, id)).map(({ state }) => state)).toEqual(["FAILED", "SENT"]);
  });

  test("of a search come as one zip, with the logo on the tenant's own", async () => {
    const [seller, buyer] = await Promise.all([aTenant(), aTenant()]);
    const dot = Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
      "base64",
    );
    const saveLogo = async ({ admin }, bytes) =>
      (await admin.put("/preferences/logo", bytes, { "content-type": "image/png" })).status;
    expect([await saveLogo(seller, "<svg/>"), await saveLogo(seller, dot), await saveLogo(buyer, dot)]).toEqual([
      422, 204, 204,
    ]);
    const id = await sell(seller, buyer.party);
    const picturesOf = async ({ erp }) =>
      Object.entries(unzipSync((await erp.get("/exports/pdfs.zip")).bytes)).map(([name, pdf]) => [
        name,
        Buffer.from(pdf).includes("/Subtype /Image"),
      ]);
    await expect.poll(() => picturesOf(seller)).toEqual([[`outbound/${id}.pdf`, true]]);
    await expect.poll(() => picturesOf(buyer)).toEqual([[`inbound/${id}.pdf`, false]]);
  });
});
