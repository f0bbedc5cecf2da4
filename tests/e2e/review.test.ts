import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { aBuyer, aSeller } from "@falaj/invoice/testing";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { describe, expect, test } from "vitest";
import { booksOf, creditOf, supplier } from "../harness/books.ts";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();

async function aCompany() {
  const tenant = await falaj.newTenant();
  const read = async (id) => (await tenant.erp.get(documentPath(id))).body;
  return {
    ...tenant,
    ...booksOf(falaj, tenant),
    read,
    flagsOf: async (id) => (await read(id)).flags.map(({ code }) => code),
    review: (id, status, note) => tenant.erp.put(documentPath(id, "/review"), { status, note }),
    attention: async () => (await tenant.erp.get("/reports/attention")).body,
  };
}

describe.concurrent("flags", () => {
  test("a number that comes again is a duplicate, unless its year, its kind or its supplier is another", async ({
    expect,
  }) => {
    const { party, buy, read, flagsOf, find } = await aCompany();
    const first = await buy({ id: "R-100" });
    const again = await buy({ id: "r-100" });
    const other = { endpoint: { scheme: "0235", value: "1777000222" }, taxRegistrationId: "177700022200003" };
    const innocent = await Promise.all(
      [
        { issueDate: "2027-01-01" },
        creditOf("R-100"),
        { seller: aSeller(other) },
        { billingMode: "self-billing", seller: aSeller(party), buyer: aBuyer(supplier) },
      ].map((each) => buy({ id: "R-100", ...each })),
    );
    expect((await read(again)).flags).toMatchObject([{ code: "DUPLICATE_NUMBER", detail: { integrationId: first } }]);
    expect(await Promise.all([first, ...innocent].map(flagsOf))).toEqual([[], [], [], [], []]);
    await expect.poll(() => find("attention=flagged")).toEqual([again]);
  });

  test("of copies that come at once, exactly one is not a duplicate", async ({ expect }) => {
    const { aPurchase, receive, flagsOf } = await aCompany();
    const copies = await Promise.all([1, 2, 3, 4, 5].map(() => aPurchase({ id: "R-1" })));
    const flags = await Promise.all((await Promise.all(copies.map(receive))).map(flagsOf));
    expect(flags.map(({ length }) => length).sort()).toEqual([0, 1, 1, 1, 1]);
  });

  test("another company's TRN is flagged, and that of the tenant's VAT group is not", async ({ expect }) => {
    const { id, party, buy, flagsOf } = await aCompany();
    const participantId = `0235:2${party.endpoint.value.slice(1)}`;
    const trn = "188800011100003";
    const madeOut = () => buy({ buyer: aBuyer({ ...party, taxRegistrationId: trn }) });
    expect(await flagsOf(await madeOut())).toEqual(["NOT_OUR_TRN"]);
    await falaj.operator.post(`/ops/tenants/${id}/participants`, { participantId, trn });
    expect(await flagsOf(await madeOut())).toEqual([]);
  });

  test("a credit note is flagged until every invoice that it names has come", async ({ expect }) => {
    const { buy, flagsOf, attention } = await aCompany();
    const note = await buy({ ...creditOf(""), precedingInvoices: [{ id: "A" }, { id: "B" }] });
    await buy({ id: "A" });
    expect(await flagsOf(note)).toEqual(["CREDIT_INVOICE_UNKNOWN"]);
    await expect.poll(attention).toMatchObject({ flagged: 1 });
    await buy({ id: "B" });
    expect(await flagsOf(note)).toEqual([]);
    await expect.poll(attention).toMatchObject({ flagged: 0 });
  });

  test("a new bank account is flagged once, however it is spaced", async ({ expect }) => {
    const { buy, read, flagsOf } = await aCompany();
    const ids = [];
    for (const account of [
      "AE070331234567890123456",
      "ae07 0331 2345 6789 0123 456",
      "AE110000000000000000001",
      "AE110000000000000000001",
    ]) {
      ids.push(await buy({ payeeFinancialAccountId: account }));
    }
    expect(await Promise.all(ids.map(flagsOf))).toEqual([[], [], ["ACCOUNT_CHANGED"], []]);
    expect((await read(ids[2])).flags[0].detail).toEqual({
      actual: "AE110000000000000000001",
      expected: "AE070331234567890123456",
      integrationId: ids[1],
    });
  });

  test("AED figures that disagree are flagged, and the stated VAT is the one that is summed", async ({ expect }) => {
    const { erp, aPurchase, receive, flagsOf } = await aCompany();
    const [right, wrong] = await Promise.all(
      [1, 2].map(() => aPurchase({ currencyCode: "USD", exchangeRate: "3.6725" })),
    );
    expect(await flagsOf(await receive(right))).toEqual([]);
    expect(
      await flagsOf(await receive({ ...wrong, totals: { ...wrong.totals, taxTotalAmountAed: "700.00" } })),
    ).toEqual(["AED_TOTAL_MISMATCH"]);
    const summed = async () =>
      (await erp.get("/reports/vat?from=2026-11-16&to=2026-11-16")).body.totals.purchases.taxAmount;
    await expect.poll(summed).toBe("1434.50");
  });

  test.runIf(hasTestData("The flags of the sample purchases", "inputs"))(
    "the samples have their flags, and count once",
    async ({ expect }) => {
      const { erp, party, announce, flagsOf } = await aCompany();
      const flags = [];
      for (const [name, buyer] of [
        ["books/02a-supplier-invoice", "1000000001"],
        ["books/02b-supplier-invoice-again-new-uuid", "1000000001"],
        ["misread/12-received-aed-vat", "1000000002"],
      ]) {
        const xml = readFileSync(testDataPath("inputs", `${name}.xml`), "utf8")
          .replace(`${buyer}00003`, party.taxRegistrationId)
          .replaceAll(`${buyer}<`, `${party.endpoint.value}<`)
          .replace(/(?<=<InstanceIdentifier>)[^<]+/, randomUUID());
        flags.push(await flagsOf(await announce(Buffer.from(xml))));
      }
      expect(flags).toEqual([[], ["DUPLICATE_NUMBER"], expect.arrayContaining(["AED_TOTAL_MISMATCH"])]);
      const recovered = async () => (await erp.get("/reports/vat201?from=2024-01-01&to=2027-12-31")).body.boxes[9].vat;
      await expect.poll(recovered).toBe("383.63");
    },
  );
});

describe.concurrent("a review", () => {
  test("takes a document out of the inbox, changes no leg, and is in the audit chain once", async ({ expect }) => {
    const { id: tenantId, erp, admin, buy, read, review, find } = await aCompany();
    const [id, other] = await Promise.all([buy({ id: "R-7" }), buy()]);
    const { legs, dispatch, review: before } = await erp.settled(id);
    expect(before).toEqual({ status: "open", note: null, actor: null, at: null });
    const saved = await review(id, "approved", " As ordered ");
    expect(saved.body).toEqual({
      status: "approved",
      note: "As ordered",
      actor: expect.any(String),
      at: expect.any(String),
    });
    expect((await review(id, "approved", "As ordered")).body).toEqual(saved.body);
    expect(await read(id)).toMatchObject({ review: saved.body, legs, dispatch: { outbound: dispatch.outbound } });
    await expect.poll(() => Promise.all(["inbox=true", "review=approved&q=R-7"].map(find))).toEqual([[other], [id]]);

    await review(id, "open");
    await expect.poll(() => find("review=open")).toEqual([id, other].sort());
    const auditor = falaj.signIn(
      (await admin.post("/users", { username: `a-${tenantId}`, roles: ["auditor"] })).body,
      tenantId,
    );
    const recorded = async () =>
      (await auditor.get("/audit?action=document.reviewed")).body.items.map(({ details }) => details.status).sort();
    await expect.poll(recorded).toEqual(["approved", "open"]);
  });

  test("of many answers for each, and touches no other tenant's", async ({ expect }) => {
    const [ours, theirs] = await Promise.all([aCompany(), aCompany()]);
    const [own, foreign] = await Promise.all([ours.buy({ id: "ours" }), theirs.buy()]);
    const { body } = await ours.erp.post("/reviews", { integrationIds: [own, foreign, own, "none"], status: "booked" });
    expect(body.items.map(({ result }) => result)).toEqual(["saved", "not-found", "saved", "not-found"]);
    expect((await theirs.read(foreign)).review.status).toBe("open");
    expect(await ours.review(foreign, "booked")).toMatchObject({ status: 404 });
    expect(await ours.review(own, "paid")).toMatchObject({ status: 422, body: { violations: [{ path: "status" }] } });
  });

  test("dismisses a failed delivery, but not a failed tax report", async ({ expect }) => {
    const { erp, sell, review, find } = await aCompany();
    const [undelivered, unreported] = await Promise.all(
      ["A-FAIL-TRANSPORT", "B-FAIL-REPORT"].map((id) => sell({ id })),
    );
    await expect.poll(() => find("attention=failed")).toEqual([undelivered, unreported]);
    expect([(await review(undelivered, "dismissed")).status, (await review(unreported, "dismissed")).status]).toEqual([
      200, 409,
    ]);
    await erp.settled(undelivered);
    await expect.poll(() => find("attention=failed")).toEqual([unreported]);
  });

  test("is not needed for a rejected invoice once its corrected copy has come", async ({ expect }) => {
    const { aPurchase, receive, buy, read, review, find, flagsOf } = await aCompany();
    const reject = async (id) => {
      const invoice = await aPurchase({ id });
      return receive({ ...invoice, totals: { ...invoice.totals, taxInclusiveAmount: "1.00" } });
    };
    const [mended, dismissed] = [await reject("R-1"), await reject("R-2")];
    await expect.poll(() => find("attention=rejected")).toEqual([mended, dismissed].sort());
    const copy = await buy({ id: "R-1" });
    await review(await buy({ id: "R-2", issueDate: "2027-01-01" }), "booked");
    expect([(await read(mended)).correctedBy, (await read(dismissed)).correctedBy, await flagsOf(copy)]).toEqual([
      copy,
      undefined,
      [],
    ]);
    await review(dismissed, "dismissed");
    await expect.poll(() => Promise.all(["attention=rejected", "inbox=true"].map(find))).toEqual([[], [copy]]);
  });
});

test("an attachment is a download, whose extension follows its type and not its name", async () => {
  const { erp, buy } = await aCompany();
  const embedded = {
    mimeCode: "text/csv",
    filename: "كشف ../hours.exe",
    content: Buffer.from("a,b").toString("base64"),
  };
  const id = await buy({
    attachments: [
      { id: "link", externalUri: "https://files.example/a" },
      { id: "file", embedded },
    ],
  });
  const { bytes, headers } = await erp.get(documentPath(id, "/attachments/2"));
  expect([`${bytes}`, decodeURIComponent(headers.get("content-disposition"))]).toEqual([
    "a,b",
    expect.stringMatching(/^attachment;.*''كشف_hours\.csv$/),
  ]);
  for (const position of [1, 3])
    expect(await erp.get(documentPath(id, `/attachments/${position}`))).toMatchObject({ status: 404 });
});
