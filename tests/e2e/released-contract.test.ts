import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";
import { breakingChanges } from "../releases/breaking-changes.ts";

const contractIn = (file) => JSON.parse(gunzipSync(readFileSync(productPath("tests", "releases", "contracts", file))));
const released = contractIn("0.2.0.json.gz");

test.each(readdirSync(productPath("tests", "releases", "contracts")))(
  "the live contract does not break %s",
  async (file) => {
    const live = (await (await sharedFalaj()).anonymous.get("/docs-json")).body;
    expect(breakingChanges(contractIn(file), live)).toEqual([]);
  },
);

function changesAfter(edit) {
  const live = structuredClone(released);
  edit({ ...live.components.schemas, paths: live.paths, parameters: live.paths["/documents"].get.parameters });
  return breakingChanges(released, live);
}

const limitIn = (parameters) => parameters.find(({ name }) => name === "limit");

test.each([
  ["POST /ingest: is gone", ({ paths }) => delete paths["/ingest"]],
  ["POST /ingest: 201 is gone", ({ paths }) => delete paths["/ingest"].post.responses[201]],
  ["GET /documents: parameters.query.limit is gone", ({ parameters }) => (limitIn(parameters).name = "size")],
  ["GET /documents: parameters.query.limit is now required", ({ parameters }) => (limitIn(parameters).required = true)],
  [
    "GET /documents: parameters.query.limit has a stricter maximum",
    ({ parameters }) => (limitIn(parameters).schema.maximum = 5),
  ],
  ["POST /ingest: body.invoice.note is now required", ({ Invoice }) => Invoice.required.push("note")],
  ["POST /ingest: 201.created is gone", ({ IngestResult }) => delete IngestResult.properties.created],
  ["POST /ingest: 201.created may now be absent", ({ IngestResult }) => (IngestResult.required = [])],
  [
    "POST /ingest: 201.created was boolean and is string",
    ({ IngestResult }) => (IngestResult.properties.created.type = "string"),
  ],
  [
    "POST /ingest: 201.outcome lost the value compliant",
    ({ IngestResult }) => IngestResult.properties.outcome.enum.pop(),
  ],
  [
    "POST /ingest: 422.violations[].rule may now be null",
    ({ Violation }) => (Violation.properties.rule.nullable = true),
  ],
  [
    "GET /documents/{integrationId}/invoice: 200.note is gone",
    ({ ReceivedInvoice }) => delete ReceivedInvoice.properties.note,
  ],
])("the check finds that %s", (change, edit) => {
  expect(changesAfter(edit)).toContain(change);
});

test("new routes, optional parameters and fields break nothing", () => {
  const changes = changesAfter(({ paths, parameters, Invoice, IngestResult }) => {
    paths["/new"] = paths["/health"];
    parameters.push({ name: "new", in: "query", required: false, schema: { type: "string" } });
    Invoice.properties.new = IngestResult.properties.new = { type: "string" };
  });
  expect(changes).toEqual([]);
});
