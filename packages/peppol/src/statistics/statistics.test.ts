import { readFileSync } from "node:fs";
import { hasReportRules, officialProblems } from "@falaj/tools/official-checks";
import { testDataPath } from "@falaj/tools/test-data";
import { localNameOf, parseXml } from "@falaj/xml";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COUNTRIES } from "./countries.ts";
import { envelopeOfReport, REPORTS_RECEIVER, writeEusr, writeTsr } from "./index.ts";

const WRITERS = { tsr: writeTsr, eusr: writeEusr };
const REPORT_IDS = {
  tsr: "urn:fdc:peppol:transaction-statistics-report:1.0::TransactionStatisticsReport##urn:fdc:peppol.eu:edec:trns:transaction-statistics-reporting:1.0::1.0",
  eusr: "urn:fdc:peppol:end-user-statistics-report:1.1::EndUserStatisticsReport##urn:fdc:peppol.eu:edec:trns:end-user-statistics-report:1.1::1.1",
};
const UBL = "urn:oasis:names:specification:ubl:schema:xsd";
const INVOICE = `${UBL}:Invoice-2::Invoice##urn:peppol:pint:billing-1@ae-1::2.1`;
const TDD = "urn:peppol:schema:taxdata:1.0::TaxData##urn:peppol:taxdata:ae-1::1.0";
const MLS = `${UBL}:ApplicationResponse-2::ApplicationResponse##urn:peppol:edec:mls:1.0::2.1`;
const [BILLING, TAX, STATUS] = ["urn:peppol:bis:billing", "urn:peppol:taxreporting", "urn:peppol:edec:mls"];
const REPORTING = "urn:fdc:peppol.eu:edec:bis:reporting:1.0";

const ofType = (id, process) => ({ documentType: `busdox-docid-qns::${id}`, process: `cenbii-procid-ubl::${process}` });
const sent = (count, changes = {}) => ({
  direction: "sent",
  peerSeatId: "PAE000002",
  documentType: `peppol-doctype-wildcard::${INVOICE}`,
  process: `cenbii-procid-ubl::${BILLING}`,
  senderCountry: "AE",
  receiverCountry: null,
  endUser: "0235:1000000001",
  count,
  ...changes,
});
const received = (count, changes = {}) => sent(count, { direction: "received", receiverCountry: "AE", ...changes });
const aMonth = (rows) => ({ month: "2028-02", seatId: "PAE000001", rows });

const MIXED = [
  sent(5),
  sent(2, { endUser: "0235:1000000002", peerSeatId: "PSG000003" }),
  sent(0, { endUser: "0235:1000000009" }),
  received(3),
  received(4, { endUser: "0235:1000000003", senderCountry: "UK" }),
  received(1, { endUser: "9930:DE1", senderCountry: "sg", receiverCountry: "DE" }),
  received(1, { endUser: "9930:de1", senderCountry: "SG", receiverCountry: "DE" }),
  sent(7, { ...ofType(TDD, TAX), peerSeatId: "PAE000009" }),
  sent(9, { ...ofType(MLS, STATUS), endUser: "0242:000001" }),
  sent(1, { ...ofType(REPORT_IDS.tsr, REPORTING), endUser: "0242:000001" }),
  sent(1, { ...ofType(REPORT_IDS.eusr, REPORTING), endUser: "0242:000001" }),
];

const ODD = [
  received(1, { documentType: "a::b::c", process: "d::e" }),
  received(1, { documentType: "a::b", process: "c::d::e" }),
  received(1, { documentType: "a::x y" }),
  received(1, { documentType: "a:: x\t\ny " }),
  received(1, { documentType: 'a::<&">\0\uD800\uFFFF', process: "", peerSeatId: "CN=odd" }),
  received(1, { documentType: "SenderCountry::x", process: "CertSubjectCN::x" }),
  received(1, { documentType: "EndUserCountry::x", senderCountry: "A E", receiverCountry: null }),
  sent(1, { senderCountry: "ZZ" }),
];

const oddly = (field) =>
  fc.oneof(fc.constantFrom(...[...MIXED, ...ODD].map((row) => row[field])), fc.string({ unit: "binary" }));
const anyRow = fc.record({
  ...Object.fromEntries(Object.keys(sent(1)).map((field) => [field, oddly(field)])),
  direction: fc.constantFrom("sent", "received"),
  count: fc.nat(1_000_000),
});
const anyRows = fc.array(anyRow, { minLength: 1, maxLength: 6 });

/** The whole and each group, as a line of its type, keys and figures. */
const linesOf = (xml) =>
  parseXml(xml)
    .children.slice(3)
    .map(({ name, attributes, children }) =>
      [attributes.type ?? localNameOf(name), ...children.map(({ text }) => text)].join(" "),
    );

const enveloped = (kind, xml) =>
  envelopeOfReport({
    kind,
    xml,
    instanceId: "1",
    sender: "0242:000001",
    receiver: REPORTS_RECEIVER,
    createdAt: new Date(0),
  });

test("an empty month has its dates and zeros", () => {
  expect(linesOf(writeTsr(aMonth([])))).toEqual(["Total 0 0"]);
  expect(linesOf(writeEusr(aMonth([])))).toEqual(["FullSet 0 0 0"]);
  expect(writeTsr(aMonth([]))).toMatch(/StartDate>2028-02-01<.*EndDate>2028-02-29<.*>PAE000001</s);
});

test("a wrong month or seat id of our own is a fault", () => {
  expect(() => writeTsr({ ...aMonth([]), month: "2026-13" })).toThrow("not a month");
  expect(() => writeEusr({ ...aMonth([]), seatId: "000001" })).toThrow("not a seat id");
});

test("the TSR counts every message but the reports", () => {
  expect(linesOf(writeTsr(aMonth(MIXED)))).toEqual([
    "Total 9 23",
    "PerTP peppol-transport-as4-v2_0 9 23",
    `PerSP-DT-PR PAE000002 ${MLS} ${STATUS} 0 9`,
    `PerSP-DT-PR PAE000002 ${INVOICE} ${BILLING} 9 5`,
    `PerSP-DT-PR PAE000009 ${TDD} ${TAX} 0 7`,
    `PerSP-DT-PR PSG000003 ${INVOICE} ${BILLING} 0 2`,
    `PerSP-DT-PR-CC PAE000002 ${INVOICE} ${BILLING} AE AE 3 0`,
    `PerSP-DT-PR-CC PAE000002 ${INVOICE} ${BILLING} SG DE 2 0`,
    `PerSP-DT-PR-CC PAE000002 ${INVOICE} ${BILLING} ZZ AE 4 0`,
  ]);
});

test("the EUSR counts each end user once, and none for an MLS or a report", () => {
  expect(linesOf(writeEusr(aMonth(MIXED)))).toEqual([
    "FullSet 2 3 4",
    `PerDT-PR ${TDD} ${TAX} 1 0 1`,
    `PerDT-PR ${INVOICE} ${BILLING} 2 3 4`,
    `PerDT-PR-EUC ${TDD} ${TAX} AE 1 0 1`,
    `PerDT-PR-EUC ${INVOICE} ${BILLING} AE 2 2 3`,
    `PerDT-PR-EUC ${INVOICE} ${BILLING} DE 0 1 1`,
    `PerDT-EUC ${TDD} AE 1 0 1`,
    `PerDT-EUC ${INVOICE} AE 2 2 3`,
    `PerDT-EUC ${INVOICE} DE 0 1 1`,
    "PerEUC AE 2 2 3",
    "PerEUC DE 0 1 1",
  ]);
});

describe.each(["tsr", "eusr"])("the %s", (kind) => {
  test("is the same whatever the rows' order", () => {
    const same = (rows) => WRITERS[kind](aMonth(rows)) === WRITERS[kind](aMonth(rows.toReversed()));
    fc.assert(fc.property(anyRows, same), { seed: 1, numRuns: 50, examples: [[MIXED], [ODD]] });
  });

  test("goes to OpenPeppol under its document type, and asks for no MLS", () => {
    const envelope = enveloped(kind, WRITERS[kind](aMonth([]))).toString();
    for (const text of ["9925:be0848934496", REPORT_IDS[kind], "busdox-docid-qns", REPORTING]) {
      expect(envelope.split("</StandardBusinessDocumentHeader>")[0]).toContain(`>${text}<`);
    }
    expect(envelope).not.toContain("MLS_");
  });
});

describe.runIf(hasReportRules("The official rules for monthly reports"))("the official checks", () => {
  test.each(["tsr", "eusr"])("pass the %s of empty, mixed, odd and random months", async (kind) => {
    const months = [[], MIXED, ODD, ...fc.sample(anyRows, { seed: 2, numRuns: 12 })];
    const reports = months.map((rows) => WRITERS[kind](aMonth(rows)));
    expect(await officialProblems(kind, [...reports, enveloped(kind, reports[1])])).toEqual([]);
  });

  test.each([
    ["tsr", "<Incoming>9<", "SCH-TSR-04", "SCH-TSR-06"],
    ["eusr", "<SendingEndUsers>2<", "SCH-EUSR-03", "SCH-EUSR-13"],
  ])("fail a %s with a wrong total, a repeated group or an unknown element", async (kind, total, sumRule, keyRule) => {
    const report = WRITERS[kind](aMonth(MIXED));
    const problems = await officialProblems(kind, [
      report.replace(total, total.replace(/\d/, "1")),
      report.replace(/<(Subtotal|Subset) .*?<\/\1>/s, "$&$&"),
      enveloped(kind, report.replace("<Header>", "<Unknown/><Header>")),
    ]);
    for (const pattern of [`document-0.*${sumRule}`, `document-1.*${keyRule}`, "document-2.*Unknown"]) {
      expect(problems).toContainEqual(expect.stringMatching(pattern));
    }
  });

  test("know the same countries as we do", () => {
    const file = testDataPath("standards/peppol-reporting/peppol-end-user-statistics-reporting-1.1.5.sch");
    const [, codes] = /name="cl_iso3166" value="' (.*?) '"/.exec(readFileSync(file, "latin1"));
    expect(COUNTRIES).toEqual(new Set(codes.split(" ")));
  });
});
