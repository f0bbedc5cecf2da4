import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NAMESPACES } from "@falaj/xml";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findPack, installPack, listPacks, loadPack, missingFrom } from "./index.ts";
import { invoiceHolding, writeSamplePack } from "./testing/index.ts";

const folder = mkdtempSync(join(tmpdir(), "falaj-official-"));
const store = join(folder, "store");
const downloads = writeSamplePack(join(folder, "downloads"), "1.2.0");

beforeAll(() => installPack({ sources: [join(folder, "downloads")], store }));
afterAll(() => rmSync(folder, { recursive: true }));

function copyOfStore() {
  const copy = mkdtempSync(join(folder, "copy-"));
  cpSync(store, copy, { recursive: true });
  return copy;
}

describe("installing", () => {
  test("a pack takes its id from the download, and the checksums of the published files are recorded", () => {
    const pack = findPack(store);
    const schema = readFileSync(join(downloads.ubl, "common/basic.xsd"));
    expect(pack.id).toBe("pint-ae-1.2.0");
    expect(pack.schemas.files).toContainEqual(
      expect.objectContaining({ sourceSha256: createHash("sha256").update(schema).digest("hex") }),
    );
  });

  test("the newest pack runs unless another is named", () => {
    const copy = copyOfStore();
    cpSync(join(copy, "pint-ae-1.2.0"), join(copy, "pint-ae-1.10.0"), { recursive: true });
    expect(findPack(copy).id).toBe("pint-ae-1.10.0");
    expect(findPack(copy, "pint-ae-1.2.0").id).toBe("pint-ae-1.2.0");
    expect(() => findPack(copy, "pint-ae-2.0.0")).toThrow("No rule pack named pint-ae-2.0.0");
  });

  test("a pack says what it lacks, and a later install adds it", async () => {
    const copy = copyOfStore();
    rmSync(join(copy, "ubl"), { recursive: true });
    expect(() => findPack(copy)).toThrow("pint-ae-1.2.0 lacks the UBL schemas");
    await installPack({ sources: [downloads.ubl], store: copy });
    expect(missingFrom(listPacks(copy)[0])).toEqual([]);
  });

  test("a file that was changed after the install is refused", () => {
    const copy = copyOfStore();
    appendFileSync(join(copy, "ubl/common/basic.xsd"), " ");
    expect(() => findPack(copy)).toThrow("basic.xsd has changed since it was installed");
  });

  test("a source that is no pack is refused with the cause, and nothing is installed", async () => {
    const empty = join(folder, "empty-store");
    const install = (source, id = undefined) => installPack({ sources: [downloads.ubl, source], store: empty, id });
    mkdirSync(join(folder, "nothing"));
    writeFileSync(join(folder, "text.zip"), "not a zip");
    cpSync(downloads.billing, join(folder, "resources.zip"));
    await expect(install(join(folder, "absent"))).rejects.toThrow("does not exist");
    await expect(install(join(folder, "nothing"))).rejects.toThrow("holds neither PINT AE rules");
    await expect(install(join(folder, "text.zip"))).rejects.toThrow("neither a folder nor a zip");
    await expect(install(join(folder, "resources.zip"))).rejects.toThrow("has no version. Name the pack");
    await expect(install(downloads.billing, "../elsewhere")).rejects.toThrow("cannot be a pack's id");
    expect(() => readFileSync(join(empty, "ubl/manifest.json"))).toThrow("ENOENT");
  });
});

describe("judging", () => {
  const judge = (xml) => loadPack(findPack(store))(xml);

  test("a failed assert is a finding with its path and its line, in an envelope too", async () => {
    const invoice = invoiceHolding("<cbc:Note>fine</cbc:Note>\n<cbc:Note>refuse</cbc:Note>");
    const enveloped = `<StandardBusinessDocument xmlns="${NAMESPACES.sh}">\n${invoice}</StandardBusinessDocument>`;
    expect(await judge(Buffer.from(`\uFEFF${enveloped}`, "utf16le"))).toEqual({
      rulePackId: "pint-ae-1.2.0",
      valid: false,
      layers: [
        { id: "xsd", valid: true },
        { id: "pint-ae", valid: false },
      ],
      findings: [
        {
          rule: "billing-rule",
          severity: "fatal",
          layer: "pint-ae",
          path: "/ubl:Invoice[1]/cbc:Note[2]",
          message: "This note is refused.",
          detail: { field: "", line: 4 },
        },
      ],
    });
  });

  test("a self-billed document gets the self-billing rules", async () => {
    const profile = "<cbc:CustomizationID>urn:peppol:pint:selfbilling-1@ae-1</cbc:CustomizationID>";
    const report = await judge(invoiceHolding(`${profile}<cbc:Note>refuse</cbc:Note>`));
    expect(report.findings).toMatchObject([{ rule: "self-billing-rule" }]);
  });

  test("a document that breaks the schema gets no further", async () => {
    const report = await judge(invoiceHolding("<cbc:IssueDate>next\nweek</cbc:IssueDate><cbc:Note>refuse</cbc:Note>"));
    expect(report.layers).toEqual([{ id: "xsd", valid: false }]);
    expect(report.findings).toMatchObject([
      { rule: "UBL_SCHEMA", path: "/ubl:Invoice[1]/cbc:IssueDate[1]", message: expect.stringContaining("next week") },
    ]);
  });

  test("an evaluation error makes the report invalid and names the value", async () => {
    const report = await judge(invoiceHolding("<cbc:Note>abort</cbc:Note>"));
    expect(report).toMatchObject({
      valid: false,
      findings: [{ rule: "EVALUATION_ERROR", message: expect.stringContaining("abort") }],
    });
  });

  test.each([
    ["<!DOCTYPE Invoice><Invoice/>", "DOCTYPE"],
    ["<Order/>", "must be a UBL Invoice or CreditNote"],
  ])("%s is invalid before any official file sees it", async (xml, cause) => {
    expect((await judge(xml)).findings).toMatchObject([{ layer: "xsd", message: expect.stringContaining(cause) }]);
  });
});
