import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { EICAR } from "../../services/validator/src/scanning/basic.ts";
import { documentPath, sharedFalaj } from "../harness/index.ts";

let falaj;
let tenant;
let seller;

const upload = (path, content, type = "text/csv", session = tenant.erp) =>
  session.post(path, Array.isArray(content) ? csvOf(content) : content, { "content-type": type });
const ingest = async (content, type) => (await upload("/ingest/file", content, type)).body;
const validate = async (content, type) => (await upload("/validate/file", content, type)).body;
const kindsOf = ({ items }) => items.map(({ kind }) => kind);

beforeAll(async () => {
  falaj = await sharedFalaj();
  tenant = await falaj.newTenant();
  seller = { ...profile, trn: tenant.trn, tin: undefined };
  await tenant.erp.put("/profile", seller);
});

describe("a spreadsheet", () => {
  test("has each invoice admitted or refused by itself, with the profile as seller", async () => {
    const rows = [
      aRow({ invoice_id: "A/1" }),
      aRow({ invoice_id: "A/1", item_name: "Hose" }),
      aRow({ invoice_id: "A/2", quantity: "four" }),
    ];
    const { summary, items } = await ingest([...rows, aRow({ invoice_id: "A/3" })]);
    expect(summary).toEqual({ total: 3, created: 2, duplicate: 0, conflict: 0, invalid: 1 });
    expect(items).toMatchObject([
      {
        index: 0,
        sourceRef: { kind: "csv-rows", from: 2, to: 3 },
        integrationId: "A/1",
        routeClass: "normal",
        report: { valid: true },
      },
      { index: 1, invoiceId: "A/2", kind: "invalid", violations: [{ rule: "CSV_ROW", path: "quantity" }] },
      { index: 2, kind: "created", violations: [], warnings: [] },
    ]);
    expect(items[1].report).toBeUndefined();
    const { body } = await tenant.erp.get(documentPath("A/1", "/invoice"));
    expect(body).toMatchObject({ seller: { name: profile.name }, totals: { taxInclusiveAmount: "420.00" } });
  });

  test("that was cut off is finished by sending it again, and a changed invoice is a conflict", async () => {
    const rows = Array.from({ length: 70 }, (_, at) => aRow({ invoice_id: `B-${at}` }));
    await ingest(rows.slice(0, 30));
    const { summary, items } = await ingest([{ ...rows[0], quantity: "5" }, ...rows.slice(1)]);
    expect(summary).toEqual({ total: 70, created: 40, duplicate: 29, conflict: 1, invalid: 0 });
    expect(items.map(({ integrationId }) => integrationId)).toEqual(rows.map((row) => row.invoice_id));
  });

  test("stays a duplicate when saved another way, after the profile and a partner are edited", async () => {
    const address = { addressLine1: "1 Dune Road", city: "Ajman", countrySubdivision: "Ajman" };
    const { body: partner } = await tenant.erp.post("/partners", {
      name: "Dune Stores",
      trn: "100000000200003",
      address,
    });
    const row = {
      invoice_id: "C-1",
      issue_date: "2026-11-16",
      due_date: "2026-11-30",
      buyer_name: "Dune Stores",
      item_name: "Pump",
      quantity: "1",
      unit_price: "1200.50",
      tax_category: "S",
    };
    expect(kindsOf(await ingest([row]))).toEqual(["created"]);
    await tenant.erp.put("/partners", { ...partner, address: { ...address, addressLine1: "2 Dune Road" } });
    await tenant.erp.put("/profile", { ...seller, payeeFinancialAccountId: "AE460090000000987654321" });
    expect(kindsOf(await ingest(csvOf([{ ...row, issue_date: "16.11.2026", unit_price: "1.200,5" }], ";")))).toEqual([
      "duplicate",
    ]);
  });

  test("gets a row and a column on every finding, whichever rule made it", async () => {
    const { items } = await validate([
      aRow({ invoice_id: "D-1" }),
      aRow({ invoice_id: "D-1", unit: "NOPE" }),
      aRow({ invoice_id: "D-2", buyer_tin: "1999999999" }),
      aRow({ invoice_id: "D-3", document_kind: "tax-credit-note", credit_note_reason: "VD" }),
    ]);
    const atUnit = { path: expect.stringMatching(/^\/ubl:Invoice/), detail: { row: 3, column: "unit" } };
    expect(items).toMatchObject([
      { valid: false, violations: [atUnit], report: { findings: [atUnit] } },
      { violations: [{ rule: "TRN_TIN_MISMATCH", detail: { row: 4, column: "buyer_trn" } }] },
      {
        valid: true,
        warnings: [{ rule: "ISSUE_DEADLINE_NOT_ASSESSABLE", detail: { row: 5, column: "adjustment_event_date" } }],
      },
    ]);
  });

  test("is only checked by a dry run, whose envelope is the same invoice as the file's", async () => {
    const rows = [aRow({ invoice_id: "E-1" })];
    const { summary, items } = await validate(rows);
    expect(summary).toEqual({ total: 1, valid: 1, invalid: 0 });
    expect((await tenant.erp.ingest(items[0].envelope)).status).toBe(201);
    expect(kindsOf(await ingest(rows))).toEqual(["duplicate"]);
  });

  test("carries each kind of supply", async () => {
    const abroad = { buyer_trn: "", buyer_tin: "9900000099", buyer_country: "Oman", buyer_emirate: "Muscat" };
    const delivery = { delivery_address: "Port Road", delivery_city: "Muscat", delivery_region: "Muscat" };
    const licence = { buyer_legal_id: "CN-1", buyer_legal_id_type: "TL", buyer_legal_authority: "Abu Dhabi" };
    const supplies = [
      {
        ...abroad,
        ...delivery,
        tax_category: "Z",
        transaction_type: "00000001",
        currency: "USD",
        exchange_rate: "3.6725",
      },
      {
        ...licence,
        document_kind: "commercial-invoice",
        tax_category: "E",
        exemption_code: "DL8.46.2",
        shipping_charge: "5",
      },
      { tax_category: "AE", gtin: "6291041500213", goods_type: "DL8.48.8.2", invoice_discount: "5%" },
      { tax_category: "N", transaction_type: "00100000" },
      { transaction_type: "00010000", period_start: "2026-11-01", period_end: "2026-11-15" },
      { transaction_type: "10000000", beneficiary_id: "100000000200003" },
      { buyer_trn: "", buyer_tin: "9900000098", buyer_identifier: "CN-1", prepaid_amount: "100" },
      {
        document_kind: "tax-credit-note",
        credit_note_reason: "DL8.61.1.D",
        preceding_invoice_id: "F-4",
        quantity: "-1",
      },
    ];
    const { items } = await ingest(supplies.map((cells, at) => aRow({ invoice_id: `F-${at}`, ...cells })));
    expect(items.map(({ kind, violations }) => [kind, violations])).toEqual(supplies.map(() => ["created", []]));
  });

  test.each(Object.entries(SPREADSHEET_TYPES))("can start from the %s template", async (format, type) => {
    const { bytes, headers } = await tenant.erp.get(`/ingest/file/template?format=${format}`);
    expect(headers.get("content-type")).toContain(type);
    expect((await validate(bytes, type)).items).toMatchObject([{ valid: true, warnings: [] }]);
  });

  test("in another layout says what it lacks, and is read once that is mapped", async () => {
    const { invoice_id: _, quantity, ...rest } = aRow();
    const rows = [
      { Ref: "G-1", Qty: quantity, State: "Posted", ...rest },
      { Ref: "G-2", Qty: quantity, State: "Void", ...rest },
    ];
    const [{ detail }] = (await validate(rows)).violations;
    expect(detail).toMatchObject({ missing: ["invoice_id", "quantity"], headers: Object.keys(rows[0]) });
    const { body: known } = await tenant.erp.get("/ingest/file/columns");
    const same = known.items.filter(({ name }) => detail.headers.includes(name)).map(({ name }) => [name, name]);
    const columns = { ...Object.fromEntries(same), Ref: "invoice_id", Qty: "quantity" };
    await tenant.erp.put("/csv-mappings/my%20erp", { columns, skip: { State: ["Void"] } });
    const { body } = await upload("/ingest/file?mapping=my%20erp", rows);
    expect(body).toMatchObject({ items: [{ kind: "created" }], skipped: [{ row: 3, invoiceId: "G-2" }] });
  });
});

describe("a UBL file", () => {
  const ublOf = async (invoice) => (await tenant.erp.post("/validate/invoice", invoice)).body.ubl;

  test("is sent as it came, and is a duplicate the second time", async () => {
    const { invoice } = tenant.anEnvelope();
    const ubl = (await ublOf(invoice)).replace("<cbc:ID>", "<!-- as written --><cbc:ID>");
    expect(await ingest(ubl, "text/xml; charset=utf-8")).toMatchObject({
      items: [{ kind: "created", invoiceId: invoice.id }],
    });
    expect((await tenant.erp.get(documentPath(invoice.id, "/ubl"))).body.xml).toContain("<!-- as written -->");
    expect(kindsOf(await ingest(ubl, "application/xml"))).toEqual(["duplicate"]);
  });

  test("that was sent for a JSON invoice is a duplicate of it, and with any change a conflict", async () => {
    const envelope = tenant.anEnvelope();
    await tenant.erp.ingest(envelope);
    const { xml } = (await tenant.erp.get(documentPath(envelope.invoice.id, "/ubl"))).body;
    const uploads = [xml, (await ublOf(envelope.invoice)).replaceAll("\n", "\r\n"), xml.replace("Drip", "Ball")];
    const results = await Promise.all(uploads.map((ubl) => ingest(ubl, "application/xml")));
    expect(results.flatMap(kindsOf)).toEqual(["duplicate", "duplicate", "conflict"]);
  });

  test.each([
    ["ATTACHMENT_COUNT", 11, 3],
    ["ATTACHMENT_SIZE", 2, 300_000],
  ])("gets %s for files on its lines too", async (rule, count, bytes) => {
    const content = Buffer.alloc(bytes, "a").toString("base64");
    const file = `<cbc:EmbeddedDocumentBinaryObject mimeCode="text/csv" filename="a.csv">${content}</cbc:EmbeddedDocumentBinaryObject>`;
    const reference = `<cac:DocumentReference><cbc:ID>1</cbc:ID><cac:Attachment>${file}</cac:Attachment></cac:DocumentReference>`;
    const ubl = (await ublOf(tenant.anEnvelope().invoice)).replace(
      "<cac:Item>",
      `${reference.repeat(count)}<cac:Item>`,
    );
    expect((await ingest(ubl, "application/xml")).items).toMatchObject([
      { kind: "invalid", violations: [{ rule }, { rule: "ibr-sr-68" }] },
    ]);
  });

  test("of another tenant's seller is invalid, in a dry run too", async () => {
    const ubl = await ublOf(falaj.tenant("demo").anEnvelope().invoice);
    for (const { items } of [await validate(ubl, "application/xml"), await ingest(ubl, "application/xml")]) {
      expect(items).toMatchObject([{ violations: [{ rule: "SELLER_NOT_REGISTERED", path: "seller.endpoint" }] }]);
      expect(items[0].report ?? items[0].envelope).toBeUndefined();
    }
  });
});

describe.each(["/ingest/file", "/validate/file"])("%s refuses a whole file", (path) => {
  test.each([
    ["FILE_CONTENT_TYPE", "{}", "application/json", ""],
    ["FILE_MALWARE", EICAR, "text/csv", ""],
    ["FILE_MALWARE", EICAR, "application/xml", ""],
    ["FILE_PARSE", "", "text/csv", ""],
    ["FILE_PARSE", "<!DOCTYPE a><a/>", "application/xml", ""],
    ["FILE_PARSE", "PK", SPREADSHEET_TYPES.xlsx, ""],
    ["FILE_PARSE", csvOf([aRow()]), "text/csv", "?mapping=unsaved"],
  ])("with %s, for case %#", async (rule, content, type, query) => {
    expect(await upload(path + query, content, type)).toMatchObject({ status: 422, body: { violations: [{ rule }] } });
  });

  test("of more than 5,000 invoices, or of more than 20 MiB", async () => {
    const rows = Array.from({ length: 5001 }, (_, at) => aRow({ invoice_id: `H-${at}` }));
    expect((await upload(path, rows)).body).toMatchObject({ violations: [{ rule: "FILE_ITEM_LIMIT" }] });
    expect((await upload(path, Buffer.alloc(20 * 2 ** 20 + 1))).status).toBe(413);
  });

  test("from a tenant without a profile, once it is scanned", async () => {
    const { erp } = await falaj.newTenant();
    expect((await upload(path, [aRow()], "text/csv", erp)).body).toMatchObject({
      violations: [{ rule: "SELLER_PROFILE_MISSING" }],
    });
    expect((await upload(path, EICAR, "text/csv", erp)).body).toMatchObject({ violations: [{ rule: "FILE_MALWARE" }] });
  });
});

test("a calculated invoice is admitted, and a line without a category is not calculated", async () => {
  const { sbdh, invoice } = tenant.anEnvelope({ totals: undefined, taxBreakdown: undefined });
  const line = {
    itemName: "Seal",
    itemDescription: "Rubber",
    quantity: "1",
    unitOfMeasureCode: "H87",
    itemNetPrice: "1.005",
  };
  const { body } = await tenant.erp.post("/calculate/invoice", {
    ...invoice,
    lines: [{ ...line, itemTaxCategoryCode: "S" }],
  });
  expect(body.invoice.totals.amountDueForPayment).toBe("1.05");
  expect((await tenant.erp.ingest({ sbdh, ...body })).status).toBe(201);
  expect(await tenant.erp.post("/calculate/invoice", { ...invoice, lines: [line] })).toMatchObject({
    status: 422,
    body: { violations: [{ rule: "MANDATORY_FIELD", path: "lines[0].itemTaxCategoryCode" }] },
  });
});
