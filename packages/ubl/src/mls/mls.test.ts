import { officialProblems } from "@falaj/tools/official-checks";
import { hasTestData } from "@falaj/tools/test-data";
import { expect, test } from "vitest";
import { MLS, wrapInSbdh } from "../sbdh/index.ts";
import { readMls, writeMls } from "./index.ts";

const now = new Date("2026-12-14T08:00:00Z");
const delivered = { id: "m-1", sender: "0242:000001", receiver: "0242:000002", answers: "e-1", code: "AP", issues: [] };
const rejected = {
  ...delivered,
  code: "RE",
  description: "Rejected <&>",
  issues: [
    { reason: "BV", location: "/ubl:Invoice[1]", description: "ibr-132-ae: الرقم الضريبي" },
    { reason: "SV", location: "NA", description: "Out of order" },
  ],
};
const wrapped = (mls) =>
  wrapInSbdh(writeMls(mls, now), { ...mls, instanceId: mls.id, documentType: MLS, createdAt: now }).bytes;

test.each([delivered, rejected])("an MLS $code reads back as written, bare or in its envelope", (mls) => {
  expect(readMls(writeMls(mls, now))).toEqual({ kind: "mls", mls });
  expect(readMls(wrapped(mls))).toEqual({ kind: "mls", mls });
});

test.each([
  [">AP<", ">OK<", /AP, AB or RE/],
  [">e-1<", "><", /DocumentReference/],
  ["urn:peppol:edec:mls:1.0", "urn:fdc:peppol.eu:poacc:trns:invoice_response:3", /is no MLS/],
  ["ApplicationResponse-2", "Order-2", /ApplicationResponse/],
])("an MLS with %s changed to %s is unreadable", (from, to, reason) => {
  expect(readMls(writeMls(delivered, now).replace(from, to)).reason).toMatch(reason);
});

test.runIf(hasTestData("The official MLS check"))("every kind of MLS passes the official checks", async () => {
  const all = [delivered, { ...delivered, code: "AB" }, rejected];
  expect(await officialProblems("mls", all.map(wrapped))).toEqual([]);
});
