import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkEnvelope, checkInvoice, isNestedTooDeeply, withoutBlanks } from "../index.ts";
import { aCreditNote, aLine, anEnvelope, anInvoice, withLines } from "../testing/index.ts";

const listed = (verdict) => (verdict.violations ?? []).map(({ rule, path }) => `${rule} ${path}`);
const refusalsOf = (overrides) => listed(checkInvoice(anInvoice(overrides)));

describe("required fields", () => {
  test.each([
    "id",
    "uuid",
    "issueDate",
    "documentKind",
    "currencyCode",
    "seller",
    "buyer",
    "totals",
    "taxBreakdown",
    "lines",
  ])("%s is required, and its absence is the only complaint", (name) => {
    for (const nothing of [undefined, null, ""]) {
      expect(refusalsOf({ [name]: nothing })).toEqual([`MANDATORY_FIELD ${name}`]);
    }
  });

  test.each([
    [{ id: "  " }, "id"],
    [{ lines: [] }, "lines"],
    [{ seller: { name: undefined } }, "seller.name"],
    [{ buyer: { address: null } }, "buyer.address"],
    [{ buyer: { endpoint: { value: undefined } } }, "buyer.endpoint.value"],
    [{ lines: [aLine(), aLine({ itemName: "" })] }, "lines[1].itemName"],
    [{ allowances: [{ reason: "Loyalty" }] }, "allowances[0].amount"],
    [{ paymentTerms: [{ note: null }] }, "paymentTerms[0]"],
  ])("%j lacks %s", (overrides, path) => {
    expect(refusalsOf(overrides)).toEqual([`MANDATORY_FIELD ${path}`]);
  });
});

describe("forms", () => {
  test.each([
    [{ totals: { lineNetTotal: 200 } }, "totals.lineNetTotal", "not a JSON number"],
    [{ totals: { lineNetTotal: "2e2" } }, "totals.lineNetTotal", "decimal string"],
    [{ totals: { lineNetTotal: "1,200.00" } }, "totals.lineNetTotal", "decimal string"],
    [{ exchangeRate: `1.${"0".repeat(30)}` }, "exchangeRate", "more than 30 digits"],
    [{ issueDate: "2026-02-30" }, "issueDate", "a day that exists"],
    [{ issueDate: "2026-11-16T10:00:00Z" }, "issueDate", "YYYY-MM-DD"],
    [{ issueTime: "25:00:00" }, "issueTime", "a time"],
    [{ uuid: "not-a-uuid" }, "uuid", "a UUID"],
    [{ documentKind: "quotation" }, "documentKind", "one of tax-invoice"],
    [{ id: "x".repeat(201) }, "id", "longer than 200"],
    [{ id: `in-${"0a".repeat(16)}` }, "id", "received documents"],
    [{ id: ".." }, "id", "no URL can name"],
    [{ billingMode: "self", typeCode: "389" }, "billingMode", "one of standard"],
    [{ seller: { name: "Oasis\u0000" } }, "seller.name", "U+0000"],
    [{ note: "\u000b" }, "note", "U+000B"],
    [{ note: "half \ud83d" }, "note", "U+D83D"],
    [{ buyer: { endpoint: { scheme: "0235 " } } }, "buyer.endpoint.scheme", "no spaces around"],
    [{ buyer: { taxRegistrationId: 100000000200003 } }, "buyer.taxRegistrationId", "a string, not a JSON number"],
    [{ delivery: "tomorrow" }, "delivery", "an object"],
    [{ charges: { amount: "1" } }, "charges", "an array"],
    [{ lines: [null] }, "lines[0]", "not null"],
    [{ creditNoteReasonCode: "VD" }, "creditNoteReasonCode", "a credit note only"],
  ])("%j is FIELD_FORMAT at %s, with its cause", (overrides, path, cause) => {
    expect(checkInvoice(anInvoice(overrides)).violations).toEqual([
      { rule: "FIELD_FORMAT", path, message: expect.stringContaining(cause) },
    ]);
  });

  test.each([
    { id: "فاتورة/2026/001" },
    { id: "🌴".repeat(200) },
    { id: "in-stock-1" },
    { issueDate: "2028-02-29" },
    { exchangeRate: `-1.${"0".repeat(29)}` },
  ])("%j is accepted", (overrides) => expect(refusalsOf(overrides)).toEqual([]));

  test("more than 10,000 lines are refused before they are read", () => {
    expect(refusalsOf({ lines: Array(10_001).fill({}) })).toEqual(["LINE_COUNT lines"]);
    expect(refusalsOf(withLines(10_000))).toEqual([]);
  });

  test("JSON may nest 64 deep", () => {
    const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
    expect([64, 65, 100_000].map((depth) => isNestedTooDeeply(nested(depth)))).toEqual([false, true, true]);
  });
});

describe("unknown fields", () => {
  test.each([
    ["dueDate", "paymentDueDate"],
    ["issue_date", "issueDate"],
    ["curencyCode", "currencyCode"],
    ["invoice_number", "id"],
    ["customer", "buyer"],
  ])("%s is refused with the hint %s", (name, suggestion) => {
    expect(checkInvoice(anInvoice({ [name]: null })).violations).toEqual([
      { rule: "UNKNOWN_FIELD", path: name, message: expect.stringContaining(suggestion), detail: { suggestion } },
    ]);
  });

  test("a second ground for a correction is refused", () => {
    expect(listed(checkInvoice(aCreditNote({ adjustment: { ground: "DL8.61.1.B" } })))).toEqual([
      "UNKNOWN_FIELD adjustment.ground",
    ]);
  });

  test("names that every object inherits are unknown too, and an unprintable one is escaped", () => {
    const sent = { ...JSON.parse('{"__proto__": 1, "constructor": 2, "a\\u0000": 3}'), ...anInvoice() };
    expect(listed(checkInvoice(sent))).toEqual([
      "UNKNOWN_FIELD __proto__",
      "UNKNOWN_FIELD constructor",
      "UNKNOWN_FIELD a\\u0000",
    ]);
  });
});

describe("blanks", () => {
  test("null and empty text mean absent, and what was sent is left as it is", () => {
    const plain = anInvoice();
    const sent = {
      ...plain,
      note: "",
      taxPointDate: null,
      charges: [],
      payee: "",
      delivery: { address: { city: " " } },
    };
    const before = structuredClone(sent);
    expect(checkInvoice(sent)).toEqual({ kind: "valid", invoice: plain });
    expect(sent).toEqual(before);
  });

  test("a required field that is missing comes out blank", () => {
    expect(withoutBlanks({})).toMatchObject({
      id: "",
      lines: [],
      totals: {},
      seller: { name: "", endpoint: { value: "" } },
    });
  });
});

describe("one answer", () => {
  test("lists the flaws of the envelope, the structure and the own rules together", () => {
    const envelope = anEnvelope({
      issueDate: "tomorrow",
      seller: { name: undefined },
      buyer: { taxRegistrationId: "1" },
    });
    expect(listed(checkEnvelope({ ...envelope, sbdh: { ...envelope.sbdh, sender: "0235:1000000009" } }))).toEqual([
      "SBDH_MISMATCH sbdh.sender",
      "FIELD_FORMAT issueDate",
      "MANDATORY_FIELD seller.name",
      "INVALID_TRN buyer.taxRegistrationId",
    ]);
  });

  test("lists at most 200", () => {
    expect(refusalsOf({ lines: Array(300).fill({}) })).toHaveLength(200);
  });

  test("any JSON in place of any field gets a verdict, never an exception", () => {
    const envelope = anEnvelope({
      attachments: [{ id: "1", embedded: { content: "QQ==" } }],
      transactionTypeCode: "01010001",
    });
    const pathsIn = (value) =>
      typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((rest) => [key, ...rest])])
        : [];
    const replaced = (value, [key, ...rest], json) =>
      key === undefined ? json : Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, json) });
    const property = fc.property(
      fc.constantFrom([], ...pathsIn(envelope)),
      fc.jsonValue({ maxDepth: 2 }),
      (path, json) => {
        expect(checkEnvelope(replaced(envelope, path, json)).violations.length).toBeGreaterThan(0);
      },
    );
    fc.assert(property, { seed: 20261116, numRuns: 600 });
  });
});
