import { describe, expect, test } from "vitest";
import { calculateJson } from "../calculator/index.ts";
import { checkEnvelope, checkInvoice, envelopeOf } from "../index.ts";
import { aCommercialInvoice, aCreditNote, anEnvelope, anInvoice } from "../testing/index.ts";

const listed = (verdict) => (verdict.violations ?? []).map(({ rule, path }) => `${rule} ${path}`);
const refusalsOf = (invoice, pairs) => listed(checkInvoice(invoice, pairs));
const buyerAt = (value, rest = {}) => ({ endpoint: { value }, taxRegistrationId: undefined, ...rest });

describe("the envelope", () => {
  test.each([
    [{ sbdh: undefined }, "MANDATORY_FIELD sbdh"],
    [{ invoice: undefined }, "MANDATORY_FIELD invoice"],
    [{ invoice: [] }, "FIELD_FORMAT invoice"],
    [{ sbdh: { sender: "0235:1000000001" } }, "MANDATORY_FIELD sbdh.receiver"],
    [{ sbdh: { sender: "1000000001", receiver: "0235:1000000002" } }, "FIELD_FORMAT sbdh.sender"],
    [{ sbdh: { sender: "0235:1000000001", receiver: "0235:1000000003" } }, "SBDH_MISMATCH sbdh.receiver"],
    [{ priority: "high" }, "UNKNOWN_FIELD priority"],
  ])("%j is %s", (change, refusal) => {
    expect(listed(checkEnvelope({ ...anEnvelope(), ...change }))).toEqual([refusal]);
  });

  test("left out, or sent where the invoice alone belongs, is named as the mistake", () => {
    expect(listed(checkEnvelope(anInvoice()))).toEqual(["MANDATORY_FIELD invoice", "MANDATORY_FIELD sbdh"]);
    for (const { violations } of [checkInvoice(anEnvelope()), calculateJson(anEnvelope(), "pint-ae-1.0.5")]) {
      expect(violations).toMatchObject([{ path: "invoice", message: expect.stringContaining("is an envelope") }]);
    }
  });

  test("when self-billed, the buyer sends and the seller receives", () => {
    const invoice = anInvoice({ billingMode: "self-billing" });
    expect(envelopeOf(invoice).sbdh).toEqual({ sender: "0235:1000000002", receiver: "0235:1000000001" });
    expect(listed(checkEnvelope(envelopeOf(invoice)))).toEqual([]);
    expect(listed(checkEnvelope({ ...anEnvelope(), invoice }))).toEqual([
      "SBDH_MISMATCH sbdh.sender",
      "SBDH_MISMATCH sbdh.receiver",
    ]);
  });
});

describe("types and flags", () => {
  const deemed = { transactionTypeCode: "01000000" };
  test.each([
    ["a credit note's code on an invoice", anInvoice({ typeCode: "381" }), "TYPE_CODE_MISMATCH typeCode"],
    [
      "380 when self-billed",
      anInvoice({ typeCode: "380", billingMode: "self-billing" }),
      "TYPE_CODE_MISMATCH typeCode",
    ],
    [
      "a self-billed commercial invoice",
      aCommercialInvoice({ billingMode: "self-billing" }),
      "TYPE_CODE_MISMATCH billingMode",
    ],
    [
      "a commercial export",
      aCommercialInvoice({ transactionTypeCode: "00000001" }),
      "FLAG_NOT_ALLOWED transactionTypeCode",
    ],
    ["a deemed supply to a real address", anInvoice(deemed), "FLAG_NOT_ALLOWED transactionTypeCode"],
    [
      "a self-billed deemed supply",
      anInvoice({ ...deemed, billingMode: "self-billing", buyer: buyerAt("9900000097", { identifier: "S-1" }) }),
      "FLAG_NOT_ALLOWED transactionTypeCode",
    ],
    [
      "a negative summary invoice",
      anInvoice({ transactionTypeCode: "00010000", totals: { taxInclusiveAmount: "-0.01" } }),
      "NON_NEGATIVE_AMOUNT totals.taxInclusiveAmount",
    ],
    ["prepayments on a credit note", aCreditNote({ prepayments: [{ amount: "1" }] }), "FIELD_FORMAT prepayments"],
  ])("%s is refused", (_name, invoice, refusal) => {
    expect(refusalsOf(invoice)).toEqual([refusal]);
  });

  test("a total of minus zero is not negative, and only a summary invoice is held to it", () => {
    expect(refusalsOf(anInvoice({ transactionTypeCode: "00010000", totals: { taxInclusiveAmount: "-0.00" } }))).toEqual(
      [],
    );
    expect(refusalsOf(anInvoice({ totals: { taxInclusiveAmount: "-5.00" } }))).toEqual([]);
  });
});

describe("parties", () => {
  test.each([
    [{ seller: { endpoint: { value: "100000000100003" } } }, ["FIELD_FORMAT seller.endpoint.value"]],
    [{ seller: { taxRegistrationId: "10000000010003" } }, ["INVALID_TRN seller.taxRegistrationId"]],
    [{ buyer: { taxRegistrationId: "100000000900003" } }, ["TRN_TIN_MISMATCH buyer.taxRegistrationId"]],
    [{ buyer: { taxRegistrationId: undefined } }, ["MANDATORY_FIELD buyer.taxRegistrationId"]],
    [{ buyer: { endpoint: { scheme: "0088", value: "5790000435975" }, taxRegistrationId: undefined } }, []],
    [{ buyer: { endpoint: { value: "9900000098" } } }, []],
    [
      { seller: { endpoint: { value: "9900000098" } }, billingMode: "self-billing" },
      ["FIELD_FORMAT seller.endpoint.value"],
    ],
    [{ buyer: buyerAt("9900000098", { identifier: "C-77" }) }, []],
    [{ buyer: buyerAt("9900000097") }, ["BUYER_IDENTIFIER_REQUIRED buyer.identifier"]],
    [{ buyer: buyerAt("9900000098"), transactionTypeCode: "00000001" }, ["BUYER_IDENTIFIER_REQUIRED buyer.identifier"]],
    [{ buyer: buyerAt("9900000099") }, ["BUYER_IDENTIFIER_REQUIRED buyer.identifier"]],
    [{ buyer: buyerAt("9900000099"), transactionTypeCode: "00000001" }, []],
    [{ buyer: buyerAt("9900000099", { taxRegistrationId: "GB123456789", address: { countryCode: "GB" } }) }, []],
  ])("%j gives %j", (overrides, refusals) => {
    expect(refusalsOf(anInvoice(overrides))).toEqual(refusals);
  });

  test("a commercial document needs no buyer TRN", () => {
    expect(refusalsOf(aCommercialInvoice({ buyer: { taxRegistrationId: undefined } }))).toEqual([]);
  });

  test("a member of a VAT group may use the group's TRN once that very pair is on record", () => {
    const trn = "100000000900003";
    const invoice = anInvoice({ seller: { taxRegistrationId: trn } });
    expect(refusalsOf(invoice, [{ tin: "1000000001", trn }])).toEqual([]);
    expect(refusalsOf(invoice, [{ tin: "1000000002", trn }])).toEqual(["TRN_TIN_MISMATCH seller.taxRegistrationId"]);
  });
});

describe("attachments", () => {
  const file = (embedded = {}) => ({
    id: "PO-1",
    embedded: { content: "JVBERg==", mimeCode: "application/pdf", filename: "order.pdf", ...embedded },
  });
  const ofSize = (bytes) => file({ content: Buffer.alloc(bytes).toString("base64") });
  const refusalsWith = (...attachments) => refusalsOf(anInvoice({ attachments }));

  test.each([
    [{}, "ATTACHMENT_ID", "id"],
    [{ id: " " }, "ATTACHMENT_ID", "id"],
    [{ id: "1", description: "" }, "ATTACHMENT_DESCRIPTION_BLANK", "description"],
    [file({ mimeCode: "application/PDF" }), "ATTACHMENT_MIME", "embedded.mimeCode"],
    [file({ mimeCode: "application/pdf " }), "ATTACHMENT_MIME", "embedded.mimeCode"],
    [file({ mimeCode: "image/png" }), "ATTACHMENT_IMAGE_REFUSED", "embedded.mimeCode"],
    [file({ filename: "" }), "ATTACHMENT_FILENAME", "embedded.filename"],
    ...["", "JVBERg", "JVB_Rg==", "JVBE\nRg=", "JVBERh==", "===="].map((content) => [
      file({ content }),
      "ATTACHMENT_CONTENT",
      "embedded.content",
    ]),
    ...["", "/order.pdf", "ftp://example.com/a", "https://", `https://example.com/${"a".repeat(2029)}`].map(
      (externalUri) => [{ id: "1", externalUri }, "ATTACHMENT_URI", "externalUri"],
    ),
  ])("flaw %# is $1", (attachment, rule, field) => {
    expect(refusalsWith(attachment)).toEqual([`${rule} attachments[0].${field}`]);
  });

  test("the limits themselves are allowed", () => {
    const link = { id: "1", description: null, externalUri: `https://example.com/${"a".repeat(2028)}` };
    expect(refusalsWith(ofSize(512 * 1024 - 1), ofSize(1), ...Array(8).fill(link))).toEqual([]);
  });

  test("the file that crosses 512 KiB is named, and an eleventh attachment is one too many", () => {
    expect(refusalsWith(ofSize(512 * 1024), ofSize(1), ofSize(1))).toEqual([
      "ATTACHMENT_SIZE attachments[1].embedded.content",
    ]);
    expect(refusalsWith(...Array(11).fill(file()))).toEqual(["ATTACHMENT_COUNT attachments"]);
  });
});
