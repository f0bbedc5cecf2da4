import { expect, test } from "vitest";
import { bytesIn, envelopeIn, invoiceIn } from "./bodies.ts";
import { toStoredHeader, withHeader } from "./header.ts";

// Databases hold such values. If one of these tests fails, mend the code and leave the value.
const packed = Buffer.from("AXi7HFhzj7NBZFNopXJzIaJ+QcrF0FR1c6FSLQDJ+BFY", "base64");
const packedReport = Buffer.from("AXi7SHvc/4O1kYjXALceAFW3E74=", "base64");

test("what was packed with the first dictionaries opens", () => {
  const xml = "<Invoice>\n<cbc:ID>١</cbc:ID>\n</Invoice>";
  expect(bytesIn({ packed, bytes: null })?.toString()).toBe(xml);
  expect(invoiceIn({ packed, invoice: null })).toEqual({ id: "١" });
  expect(envelopeIn({ packedReport, packed, bytes: null, envelope: null })?.toString()).toBe(
    `<TaxData>${xml}</TaxData>`,
  );
});

test("each value of a stored header keeps its place", () => {
  const parties = [
    ["Oasis", "trn", "0235:1", "DXB"],
    ["Palm", null, null, null, "passport"],
  ];
  const amounts = ["5.00", "105.00", [["S", "100.00", "5.00"]], "DL8.61.1.A", "3.6725", "18.36"];
  const stored = [
    "CN-1",
    "uuid",
    "tax-credit-note",
    false,
    "2026-11-16",
    "USD",
    ...parties,
    ...amounts,
    "2026-11-01",
    "2026-11-02",
  ];
  const { header } = withHeader({ header: stored });
  expect(header).toStrictEqual({
    invoiceId: "CN-1",
    uuid: "uuid",
    docType: "tax-credit-note",
    selfBilled: false,
    issueDate: "2026-11-16",
    currency: "USD",
    seller: { name: "Oasis", trn: "trn", participantId: "0235:1", emirate: "DXB" },
    buyer: { name: "Palm", identifier: "passport" },
    taxTotalAmount: "5.00",
    taxInclusiveAmount: "105.00",
    taxBreakdown: [{ categoryCode: "S", taxableAmount: "100.00", taxAmount: "5.00" }],
    creditNoteReasonCode: "DL8.61.1.A",
    exchangeRate: "3.6725",
    taxTotalAmountAed: "18.36",
    taxPointDate: "2026-11-01",
    adjustmentEventDate: "2026-11-02",
  });
  expect(toStoredHeader(header)).toEqual(stored);
});
