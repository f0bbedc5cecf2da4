import { sum, toMoney } from "@falaj/invoice";
import { aBuyer, aSeller } from "@falaj/invoice/testing";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, test } from "vitest";
import { aDraftLine, booksOf, creditOf, supplier } from "../harness/books.ts";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const quarter = { from: "2026-10-01", to: "2026-12-31" };
const QUARTER = `${new URLSearchParams(quarter)}`;

/** Only the boxes that are not zero, as `amount vat`. */
const filledOf = (boxes) =>
  Object.fromEntries(
    Object.entries(boxes)
      .map(([name, box]) => [name, Object.values(box).join(" ")])
      .filter(([, text]) => text !== "0.00 0.00"),
  );

async function aCompany() {
  const tenant = await falaj.newTenant();
  const draft = async (period = QUARTER) => (await tenant.erp.get(`/reports/vat201?${period}`)).body;
  return {
    ...tenant,
    ...booksOf(falaj, tenant),
    draft,
    filled: async (period) => filledOf((await draft(period)).boxes),
    notes: async () => Object.fromEntries((await draft()).notes.map(({ code, documents }) => [code, documents])),
    review: (id, status) => tenant.erp.put(documentPath(id, "/review"), { status }),
    enter: (id, entry) =>
      tenant.erp.put(`/reports/vat201/entries/${id}`, { date: quarter.to, reason: "Till roll", ...entry }),
    close: () => tenant.erp.post("/reports/vat201/close", quarter),
    indexed: (total) =>
      until(
        () => tenant.erp.get("/documents"),
        ({ body }) => body.total === total,
      ),
  };
}

const lines = (price, category) => ({ lines: [aDraftLine(price, category)] });
const offNetwork = (value) => aBuyer({ endpoint: { scheme: "0235", value } });

describe.concurrent("the VAT return", () => {
  test("equals a quarter worked by hand, and each box opens to its documents", async ({ expect }) => {
    const { party, sell, buy, filled, notes, find, indexed, draft } = await aCompany();
    const abroad = { addressLine1: "2 Quay Street", city: "Muscat", countrySubdivision: "MA", countryCode: "OM" };
    await sell({ id: "sale", ...lines("10000") });
    const ids = await Promise.all([
      sell({ id: "credit", ...creditOf("sale"), ...lines("1000") }),
      sell({ transactionTypeCode: "01000000", buyer: offNetwork("9900000097"), ...lines("4000") }),
      buy({ billingMode: "self-billing", seller: aSeller(party), buyer: aBuyer(supplier), ...lines("3000") }),
      sell({
        seller: aSeller({ ...party, address: { countrySubdivision: "SHJ" } }),
        currencyCode: "USD",
        exchangeRate: "3.6725",
        ...lines("2000"),
      }),
      sell({
        transactionTypeCode: "00000001",
        buyer: offNetwork("9900000099"),
        delivery: { address: abroad },
        ...lines("20000", "Z"),
      }),
      sell({ documentKind: "commercial-invoice", ...lines("6000", "E") }),
      sell(lines("15000", "AE")),
      sell({ documentKind: "commercial-invoice", ...lines("900", "O") }),
      sell({ issueDate: "2026-10-05", taxPointDate: "2026-09-28", ...lines("2000") }),
      buy(lines("4400")),
      buy(lines("8000", "AE")),
    ]);
    await indexed(12);
    expect(await filled()).toEqual({
      "1b": "16000.00 800.00",
      "1c": "7345.00 367.25",
      3: "8000.00 400.00",
      4: "20000.00 0.00",
      5: "6000.00 0.00",
      8: "57345.00 1567.25",
      9: "4400.00 220.00",
      10: "8000.00 400.00",
      11: "12400.00 620.00",
      12: "0.00 1567.25",
      13: "0.00 620.00",
      14: "0.00 947.25",
    });
    expect(Object.keys((await draft()).boxes)).toHaveLength(20);
    expect(await notes()).toEqual({ REVERSE_CHARGE_SALES: 1, OUT_OF_SCOPE: 1 });
    expect(await filled("from=2026-07-01&to=2026-09-30")).toMatchObject({ "1b": "2000.00 100.00" });
    expect(await find(`${QUARTER}&box=1b`)).toEqual(["sale", ...ids.slice(0, 3)].sort());
    expect(await find(`${QUARTER}&box=10&side=purchases`)).toEqual([ids[10]]);
  });

  test("counts a duplicate only once it is approved, and a disputed purchase only as due", async ({ expect }) => {
    const { buy, filled, notes, review, find } = await aCompany();
    await buy({ id: "R-100" });
    const [again, phones] = [await buy({ id: "R-100" }), await buy(lines("8000", "AE"))];
    const steps = [
      [again, "dismissed", { 9: "4000.00 200.00", 10: "8000.00 400.00" }, { DUPLICATE_NUMBER: 1 }],
      [again, "approved", { 9: "8000.00 400.00" }, {}],
      [again, "booked", { 9: "8000.00 400.00" }, {}],
      [phones, "disputed", { 3: "8000.00 400.00", 11: "8000.00 400.00" }, { DISPUTED: 1 }],
      [phones, "dismissed", { 3: "8000.00 400.00", 11: "8000.00 400.00" }, { DISPUTED: 1 }],
      [again, "open", { 11: "4000.00 200.00" }, { DUPLICATE_NUMBER: 1, DISPUTED: 1 }],
    ];
    for (const [id, status, boxes, left] of steps) {
      await review(id, status);
      await expect.poll(() => find(`review=${status}`)).toContain(id);
      expect(await filled()).toMatchObject(boxes);
      expect(await notes()).toEqual(left);
    }
  });

  test("leaves a credit note out for as long as its invoice is, whichever came first", async ({ expect }) => {
    const { party, aPurchase, receive, buy, sell, review, close } = await aCompany();
    const reclaimed = async () => (await close()).body.boxes[9].vat;
    const credit = (id) => buy({ ...creditOf(id), ...lines("1000") });
    const [invoice, note] = [await buy({ id: "A" }), await credit("A")];
    await review(note, "disputed");
    expect(await reclaimed()).toBe("150.00");
    await review(invoice, "disputed");
    await review(await credit("A"), "approved");
    expect(await reclaimed()).toBe("0.00");

    const broken = await aPurchase({ id: "B" });
    await credit("B");
    await receive({ ...broken, totals: { ...broken.totals, taxInclusiveAmount: "1.00" } });
    await buy({ id: "C", buyer: aBuyer({ ...party, taxRegistrationId: "188800011100003" }) });
    await credit("C");
    const selfBilled = { billingMode: "self-billing", seller: aSeller(supplier), buyer: aBuyer(party) };
    await review(await sell({ id: "D", ...selfBilled }), "disputed");
    await sell({ ...creditOf("D"), ...selfBilled });
    expect(await reclaimed()).toBe("0.00");

    await buy({ id: "B" });
    expect(await reclaimed()).toBe("150.00");
    await review(invoice, "approved");
    expect(await reclaimed()).toBe("250.00");
  });

  test("names what counts but needs a look", async ({ expect }) => {
    const { aPurchase, receive, buy, sell, review, notes } = await aCompany();
    const dollars = await aPurchase({ currencyCode: "USD", exchangeRate: "3.6725" });
    await receive({ ...dollars, totals: { ...dollars.totals, taxTotalAmountAed: "73450.00" } });
    const wrongRate = await buy({ currencyCode: "USD", exchangeRate: "367.25" });
    await sell({ id: "A-FAIL-TRANSPORT" });
    await expect.poll(notes).toEqual({ AED_IN_DOUBT: 2, NOT_DELIVERED: 1 });
    await review(wrongRate, "approved");
    await expect.poll(notes).toMatchObject({ AED_IN_DOUBT: 1 });
  });

  test("puts a sale and its credit notes, earlier and later, under the emirate that the tenant sets", async ({
    expect,
  }) => {
    const { erp, party, sell, buy, filled } = await aCompany();
    const setEmirate = (id, emirate) => erp.put(documentPath(id, "/emirate"), { emirate });
    await sell({ id: "sale", seller: aSeller({ ...party, address: { countrySubdivision: "SHJ" } }) });
    await sell({ ...creditOf("sale"), ...lines("1000") });
    expect(await setEmirate("sale", "RAK")).toMatchObject({ status: 200 });
    await sell({ ...creditOf("sale"), ...lines("500") });
    const inEmirates = async () => Object.entries(await filled()).filter(([name]) => /^1[a-g]$/.test(name));
    await expect.poll(inEmirates).toEqual([["1f", "2500.00 125.00"]]);
    await setEmirate("sale", null);
    await expect.poll(inEmirates).toEqual([["1c", "2500.00 125.00"]]);
    expect([(await setEmirate(await buy(), "RAK")).status, (await setEmirate("sale", "Dubai")).status]).toEqual([
      409, 422,
    ]);
  });

  test("takes the tenant's entries, and refuses those that the form has no place for", async ({ expect }) => {
    const { erp, enter, filled, draft } = await aCompany();
    for (const amount of ["9999", "1000"]) await enter("retail", { box: "1a", amount, vat: "50" });
    await enter("debt", { box: "1a", adjustment: "-20.5" });
    await enter("cars", { box: "9", vat: "-5", reason: "Not recoverable" });
    await enter("later", { box: "6", amount: "1", date: "2027-01-01" });
    expect(await filled()).toMatchObject({
      "1a": "1000.00 50.00 -20.50",
      12: "0.00 29.50",
      13: "0.00 -5.00",
      14: "0.00 34.50",
    });
    const refused = [
      [{ box: "4", vat: "1" }, "vat"],
      [{ box: "3", adjustment: "1" }, "adjustment"],
      [{ box: "2", amount: "1" }, "amount"],
      [{ box: "8", amount: "1" }, "box"],
      [{ box: "9" }, "amount"],
      [{ box: "9", amount: "1,5" }, "amount"],
      [{ box: "9", amount: "1", reason: " " }, "reason"],
    ];
    for (const [entry, path] of refused)
      expect((await enter("bad", entry)).body).toMatchObject({ violations: [{ path }] });
    const remove = async () => (await erp.delete("/reports/vat201/entries/debt")).status;
    expect([await remove(), await remove(), (await draft()).entries.map(({ id }) => id)]).toEqual([
      204,
      404,
      ["retail", "cars"],
    ]);
    expect(await erp.get("/reports/vat201?from=2026-12-31&to=2026-10-01")).toMatchObject({ status: 400 });
  });

  test("keeps a closed period's figures in the audit chain, and shows what has changed them since", async ({
    expect,
  }) => {
    const { id, erp, admin, sell, buy, review, close, draft } = await aCompany();
    const [, purchase, untouched] = await Promise.all([sell(), buy({ id: "bought" }), buy()]);
    expect(await erp.post("/reports/vat201/close", { ...quarter, to: "2027-12-31" })).toMatchObject({ status: 400 });
    const { body: closed } = await close();
    expect([closed.boxes[14].vat, (await close()).body]).toEqual(["-200.00", closed]);

    await review(untouched, "booked");
    await review(purchase, "disputed");
    await sell({ id: "late", ...lines("100") });
    await sell({ issueDate: "2027-01-01" });
    await expect
      .poll(async () => (await draft()).closing)
      .toMatchObject({
        boxes: closed.boxes,
        hasChanged: true,
        changes: [
          { invoiceId: "bought", differences: [{ box: "9", amount: "-4000.00", vat: "-200.00" }] },
          { invoiceId: "late", differences: [{ box: "1b", amount: "100.00", vat: "5.00" }] },
        ],
      });
    const next = async () => (await draft("from=2027-01-01&to=2027-03-31")).changedPeriods;
    expect(await next()).toEqual([quarter]);

    expect((await close()).body).toMatchObject({ hasChanged: false, changes: [] });
    expect(await next()).toEqual([]);
    const auditor = falaj.signIn((await admin.post("/users", { username: `a-${id}`, roles: ["auditor"] })).body, id);
    const recorded = async () =>
      (await auditor.get("/audit?action=vat-return.closed")).body.items
        .map(({ details }) => details.boxes[14].vat)
        .sort();
    await expect.poll(recorded).toEqual(["-200.00", "5.00"]);
  });

  test("of a VAT group sums the tenants in the token, less what passed between them", async ({ expect }) => {
    const [head, member, stranger] = await Promise.all([aCompany(), aCompany(), aCompany()]);
    await falaj.operator.delete(`/ops/tenants/${member.id}/participants/${member.participantId}`);
    await falaj.operator.post(`/ops/tenants/${member.id}/participants`, {
      participantId: member.participantId,
      trn: head.trn,
    });
    const inGroup = { ...member.party, taxRegistrationId: head.trn };
    await member.close();
    await Promise.all([
      head.sell(),
      head.sell({ buyer: aBuyer(inGroup) }),
      member.sell({ seller: aSeller(inGroup), ...lines("100") }),
      stranger.sell(),
    ]);
    await Promise.all([head.indexed(2), member.indexed(2), stranger.indexed(1)]);

    const login = (await head.admin.post("/users", { username: `controller-${head.id}` })).body;
    await falaj.operator.put(`/ops/tenants/${member.id}/users/${login.username}`);
    const { body } = await falaj.signIn(login, head.id).get(`/reports/vat201?${QUARTER}&group=true`);
    expect(filledOf(body.boxes)).toEqual({
      "1b": "4100.00 205.00",
      8: "4100.00 205.00",
      12: "0.00 205.00",
      14: "0.00 205.00",
    });
    expect(body).toMatchObject({
      notes: [{ code: "VAT_GROUP", documents: 2 }],
      tenants: [
        { tenantId: head.id, hasChanged: false },
        { trns: [head.trn], hasChanged: true },
      ],
    });
    expect((await head.draft(`${QUARTER}&group=true`)).tenants).toHaveLength(1);
  });

  test("is what the line export adds up to, box by box, for any documents", async ({ expect }) => {
    const { erp, sell, buy, review, enter, draft, indexed, find } = await aCompany();
    const price = fc.integer({ min: 2000, max: 999_999 }).map((fils) => (fils / 100).toFixed(2));
    const document = fc.record({
      isSale: fc.boolean(),
      isCredit: fc.boolean(),
      money: fc.constantFrom(["AED"], ["USD", "3.6725"], ["KWD", "11.987654"]),
      items: fc.array(fc.tuple(price, fc.constantFrom("S", "S", "Z", "E", "O", "AE")), { maxLength: 6 }),
      first: price,
      discount: fc.boolean(),
      charge: fc.boolean(),
    });
    const extra = (reason, amount) => [{ reason, amount, categoryCode: "S", rate: "5" }];
    const ids = await Promise.all(
      fc
        .sample(document, { seed: 201, numRuns: 30 })
        .map(({ isSale, isCredit, money: [currencyCode, exchangeRate], items, first, discount, charge }) =>
          (isSale ? sell : buy)({
            ...(isCredit && creditOf("earlier")),
            currencyCode,
            exchangeRate,
            lines: [[first, "S"], ...items].map(([each, category]) => aDraftLine(each, category, { itemName: "=1+1" })),
            allowances: discount ? extra("Loyalty", "7.77") : undefined,
            charges: charge ? extra("Freight", "3.33") : undefined,
          }),
        ),
    );
    const disputed = ids.find((id) => id.startsWith("in-"));
    await Promise.all([
      review(disputed, "disputed"),
      enter("retail", { box: "1a", amount: "100", vat: "5" }),
      indexed(30),
    ]);
    await expect.poll(() => find("review=disputed")).toEqual([disputed]);

    const { boxes, notes } = await draft();
    const { data: rows } = Papa.parse(`${(await erp.get(`/exports/lines.csv?${QUARTER}`)).bytes}`, {
      header: true,
      skipEmptyLines: true,
    });
    const totalOf = (own) => ({
      amount: toMoney(sum(own.map((row) => row.amount_aed))),
      vat: toMoney(sum(own.map((row) => row.vat_aed))),
    });
    for (const box of ["1a", "1b", "3", "4", "5", "9", "10"]) {
      expect(boxes[box].amount, box).not.toBe("0.00");
      expect(totalOf(rows.filter((row) => row.box === box || row.also_in_box === box)), box).toEqual(boxes[box]);
    }
    for (const { code, amount, vat } of notes)
      expect(totalOf(rows.filter(({ note }) => note === code)), code).toEqual({ amount, vat });
    expect(new Set(rows.map(({ kind }) => kind))).toEqual(new Set(["line", "charge", "allowance", "entry"]));
    const { bytes } = await erp.get(`/exports/lines.csv?${QUARTER}&box=1b`);
    expect(totalOf(Papa.parse(`${bytes}`, { header: true, skipEmptyLines: true }).data)).toEqual(boxes["1b"]);
    expect(rows[0].description).toBe("'=1+1");
  });
});
