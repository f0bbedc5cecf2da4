import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { validatorContract } from "@falaj/contracts/validator";
import { contentHash, envelopeOf } from "@falaj/invoice";
import { aCommercialInvoice, aCreditNote, aLine, anEnvelope, anInvoice, withLines } from "@falaj/invoice/testing";
import { sql, Unavailable } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { EICAR } from "./scanning/basic.ts";
import { validatorService } from "./service.ts";

const facts = { pairsOnRecord: [], holidays: [] };
const ublOf = (invoice) => serializeXml(writeInvoice(invoice));
const listed = (violations) => violations.map(({ rule, path }) => `${rule} ${path}`);
const lineOf = (xml, text) => xml.slice(0, xml.lastIndexOf(text)).split("\n").length;
const attached = (content, mimeCode = "application/pdf") => ({
  attachments: [{ id: "PO-1", embedded: { content: btoa(content), mimeCode, filename: "order" } }],
});

let folder;
let platform;
let validator;
const check = (invoice) => validator.checkEnvelope({ envelope: envelopeOf(invoice), facts });
const upload = (xml) => validator.checkUbl({ bytes: Buffer.from(xml), facts });
const receive = (xml) => validator.checkReceived({ bytes: Buffer.from(xml) });

beforeAll(async () => {
  // A thread cannot start on TypeScript.
  folder = await mkdtemp(join(tmpdir(), "falaj-validator-"));
  const workerFile = join(folder, "validator.worker.cjs");
  const source = fileURLToPath(new URL("./threads/validator.worker.ts", import.meta.url));
  const define = { "import.meta.url": "__filename" };
  await build({
    entryPoints: [source],
    outfile: workerFile,
    bundle: true,
    platform: "node",
    define,
    logLevel: "error",
  });
  platform = await startForTest([validatorService({ workerFile, sharesProcess: true })]);
  validator = platform.calls.to(validatorContract);
});
afterAll(() => platform.stop().then(() => rm(folder, { recursive: true })));

test("invoices that come together each get the verdict that they get alone, on whichever thread", async () => {
  const nested = JSON.parse("[".repeat(5000) + "]".repeat(5000));
  const kinds = [anInvoice, aCreditNote, (given) => anInvoice({ ...given, currencyCode: "XYZ" })];
  const invoices = Array.from({ length: 30 }, (_, index) => kinds[index % 3]({ id: `BURST-${index}` }));
  invoices.push({ ...anInvoice(), note: nested });
  const alone = [];
  for (const invoice of invoices) alone.push(await check(invoice));
  await eventually(async () => {
    const together = await Promise.all(invoices.map(check));
    expect(together).toEqual(alone);
    // What has been to a thread is a copy.
    expect(together[0].invoice).not.toBe(availableParallelism() > 1 ? invoices[0] : undefined);
  });
});

describe("an envelope", () => {
  const commercialCredit = {
    documentKind: "commercial-credit-note",
    creditNoteReasonCode: "VD",
    adjustment: { eventDate: "2026-11-16" },
  };
  test.each([
    ["tax invoice", anInvoice()],
    ["tax credit note", aCreditNote()],
    ["commercial invoice", aCommercialInvoice()],
    ["commercial credit note", aCommercialInvoice(commercialCredit)],
    ["self-billed invoice", anInvoice({ billingMode: "self-billing" })],
    ["self-billed credit note", aCreditNote({ billingMode: "self-billing" })],
    [
      "dollar invoice",
      anInvoice({
        currencyCode: "USD",
        exchangeRate: "3.6725",
        lines: [aLine({ vatLineAmountAed: "36.73", lineAmountAed: "771.23" })],
      }),
    ],
  ])("with a %s passes the whole pack", async (_kind, invoice) => {
    expect(await check(invoice)).toMatchObject({ kind: "judged", report: { valid: true, findings: [] }, warnings: [] });
  });

  test("is hashed and handed on as sent, and its blanks never reach the UBL", async () => {
    const invoice = anInvoice({ note: "", delivery: { actualDeliveryDate: null } });
    const judged = await check(invoice);
    expect(judged).toMatchObject({ invoice, contentHash: contentHash(invoice), report: { valid: true } });
    expect(judged.ubl).not.toMatch(/Note|Delivery/);
  });

  test("that breaks a pack rule is told the field and the amounts", async () => {
    const { report } = await check(anInvoice({ lines: [aLine({ quantity: "5" })] }));
    expect(report.findings).toMatchObject([
      { rule: "ibr-147-ae", detail: { field: "lines[0].netAmount", expected: "250.00", actual: "200.00" } },
    ]);
  });

  test("that breaks an own rule never meets the pack", async () => {
    const refused = await validator.checkEnvelope({ envelope: anEnvelope({ issueDate: "2026-02-30" }), facts });
    expect(refused).toEqual({
      kind: "refused",
      violations: [expect.objectContaining({ path: "issueDate" })],
      warnings: [],
    });
  });

  test("with 2,000 lines keeps no small invoice waiting", async () => {
    const finished = [];
    const large = check(anInvoice(withLines(2000))).finally(() => finished.push("large"));
    await check(anInvoice()).then(() => finished.push("small"));
    expect((await large).report.valid).toBe(true);
    expect(finished).toEqual(["small", "large"]);
  });
});

describe("malware", () => {
  test("in an attachment is refused, and quarantined by its fingerprint", async () => {
    const { violations } = await check(anInvoice(attached(EICAR)));
    expect(listed(violations)).toEqual(["ATTACHMENT_MALWARE attachments[0].embedded.content"]);
    expect(await platform.db.query(sql`SELECT fingerprint FROM validator.quarantined_files`)).toContainEqual({
      fingerprint: createHash("sha256").update(EICAR).digest("hex"),
    });
  });

  test("is found in an upload, in its attachments, and in those that the model has no place for", async () => {
    expect(await upload(ublOf(anInvoice({ note: EICAR })))).toMatchObject({
      kind: "file-refused",
      violations: [{ rule: "FILE_MALWARE" }],
    });
    const infected = ublOf(anInvoice(attached(EICAR)));
    for (const xml of [infected, infected.replaceAll("AdditionalDocumentReference", "ContractDocumentReference")]) {
      expect((await upload(xml)).violations).toMatchObject([{ rule: "ATTACHMENT_MALWARE" }]);
      expect((await receive(xml)).malware).toBe("Eicar-Test-Signature");
    }
  });

  test("cannot be ruled out while clamd gives no verdict, but an invoice without files needs none", async () => {
    const clamd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(clamd, "listening");
    const other = await startForTest([validatorService()], {
      env: { FALAJ_CLAMD: `127.0.0.1:${clamd.address().port}` },
    });
    onTestFinished(() => other.stop().then(() => void clamd.close()));
    const { checkInvoice, checkReceived } = other.calls.to(validatorContract);
    await expect(checkInvoice({ invoice: anInvoice(attached("%PDF")), facts })).rejects.toEqual(
      new Unavailable("The malware scanner gave no verdict."),
    );
    await expect(checkReceived({ bytes: Buffer.from(ublOf(anInvoice())) })).rejects.toThrow(Unavailable);
    expect(await checkInvoice({ invoice: anInvoice(), facts })).toMatchObject({ kind: "judged" });
  });

  test("is not what a file beyond clamd's limits is: it passes once clamd can scan it, however slowly", async () => {
    const replies = [
      [0, "stream: Heuristics.Limits.Exceeded FOUND\0"],
      [9000, "stream: OK\0"],
    ];
    const clamd = createServer((socket) => {
      const [afterMs, reply] = replies.shift();
      setTimeout(() => socket.resume().end(reply), afterMs);
    }).listen(0, "127.0.0.1");
    await once(clamd, "listening");
    const other = await startForTest([validatorService()], {
      env: { FALAJ_CLAMD: `127.0.0.1:${clamd.address().port}` },
    });
    onTestFinished(() => other.stop().then(() => void clamd.close()));
    const fingerprint = createHash("sha256").update("%PDF").digest("hex");
    await other.db.query(sql`
      INSERT INTO validator.quarantined_files VALUES (${fingerprint}, 'Heuristics.Limits.Exceeded.MaxFiles', 4)`);
    const check = () => other.calls.to(validatorContract).checkInvoice({ invoice: anInvoice(attached("%PDF")), facts });
    await expect(check()).rejects.toSatisfy((error) => error instanceof Unavailable && /too large/.test(error.message));
    await expect.poll(check).toMatchObject({ kind: "judged" });
  });
});

describe("an upload", () => {
  const wrapped = (invoice, receiver) =>
    wrapInSbdh(ublOf(invoice), {
      instanceId: "1",
      sender: "0235:1000000001",
      receiver,
      documentType: documentTypeOf(invoice),
      createdAt: new Date(0),
    }).bytes;

  test("is the same invoice bare, in an envelope and in UTF-16", async () => {
    const invoice = anInvoice();
    const utf16 = Buffer.from(`\ufeff${ublOf(invoice).replace("UTF-8", "UTF-16")}`, "utf16le");
    const [bare, ...others] = await Promise.all(
      [ublOf(invoice), wrapped(invoice, "0235:1000000002"), utf16].map(upload),
    );
    expect(bare).toMatchObject({ invoice, report: { valid: true }, warnings: [] });
    for (const other of others) expect(other).toMatchObject({ contentHash: bare.contentHash, report: { valid: true } });
  });

  test("is other content when only what the model cannot hold differs, whatever its prefixes and indentation", async () => {
    const plain = ublOf(anInvoice());
    const copy = (value) => plain.replace("<cbc:UUID>", `<cbc:CopyIndicator>${value}</cbc:CopyIndicator><cbc:UUID>`);
    const respelt = copy(true)
      .replace(/\bcbc\b/g, "b")
      .replace(/>\s+</g, "><");
    const hashes = (await Promise.all([plain, copy(false), copy(true), respelt].map(upload))).map(
      (each) => each.contentHash,
    );
    expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 1, 2, 2]);
  });

  test("that breaks a rule which the pack has too gets both codes", async () => {
    const buyer = { endpoint: { value: "9900000098" }, taxRegistrationId: undefined };
    const { violations } = await upload(ublOf(anInvoice({ buyer })));
    expect(violations.map(({ rule }) => rule)).toEqual(["BUYER_IDENTIFIER_REQUIRED", "ibr-135-ae"]);
  });

  test("is sent as it came, with a warning for what the model cannot hold", async () => {
    const xml = ublOf(anInvoice()).replace(
      "<cbc:UUID>",
      "<!-- ours --><cbc:CopyIndicator>false</cbc:CopyIndicator><cbc:UUID>",
    );
    const { ubl, warnings } = await upload(xml);
    expect(ubl.trim()).toBe(xml.trim());
    expect(warnings).toMatchObject([
      { rule: "UBL_CONTENT_NOT_MAPPED", detail: { line: lineOf(xml, "<cbc:CopyIndicator>") } },
    ]);
  });

  test("answers to the own rules, which name the line", async () => {
    const xml = ublOf(anInvoice({ id: "INV-7", buyer: { taxRegistrationId: "100000000900003" } }));
    expect(await upload(xml)).toMatchObject({
      kind: "refused",
      invoiceId: "INV-7",
      violations: [
        { rule: "TRN_TIN_MISMATCH", path: "buyer.taxRegistrationId", detail: { line: lineOf(xml, "100000000900003") } },
      ],
    });
  });

  test("gets the pack's finding where both object to a field", async () => {
    const { violations, report } = await upload(ublOf(anInvoice({ typeCode: "383" })));
    expect(violations.map(({ rule }) => rule)).toEqual(["ibr-cl-01"]);
    expect(report.valid).toBe(false);
  });

  test("may not be in an envelope for someone else", async () => {
    expect(listed((await upload(wrapped(anInvoice(), "0235:1000000009"))).violations)).toEqual([
      "SBDH_MISMATCH sbdh.receiver",
    ]);
  });

  test("with a second document in its envelope is refused whole", async () => {
    const doubled = String(wrapped(anInvoice(), "0235:1000000002")).replace(/<Invoice .*<\/Invoice>/s, "$&$&");
    expect(await upload(doubled)).toMatchObject({ kind: "file-refused", violations: [{ rule: "FILE_PARSE" }] });
  });

  test.each([
    ["<Invoice/>", "in the namespace urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"],
    ["<Invoices/>", "Send one UBL 2.1 Invoice"],
  ])("%s is told what its root should be", async (xml, cure) => {
    expect((await upload(xml)).violations).toMatchObject([
      { rule: "FILE_PARSE", message: expect.stringContaining(cure) },
    ]);
  });

  test.each(["", "<Invoice>", '<!DOCTYPE a [<!ENTITY b "c">]><a/>'])("%j cannot be parsed", async (xml) => {
    expect(await upload(xml)).toMatchObject({ kind: "file-refused", violations: [{ rule: "FILE_PARSE", path: "" }] });
  });
});

describe("a received document", () => {
  test("is not held to the own rules", async () => {
    const invoice = anInvoice({ ...attached("PNG", "image/png"), seller: { taxRegistrationId: "100000000900003" } });
    expect(await receive(ublOf(invoice))).toMatchObject({ invoice, report: { valid: true }, malware: null });
  });

  test("may hold as many files as can be scanned in time", async () => {
    const [file] = attached("%PDF").attachments;
    const holding = (count) => receive(ublOf(anInvoice({ attachments: Array(count).fill(file) })));
    expect(await holding(11)).toMatchObject({ report: { valid: true }, malware: null });
    expect(await holding(1001)).toMatchObject({ malware: "more than 1000 embedded files" });
  });

  test("that is no invoice gets an invalid report", async () => {
    for (const xml of ["not XML", "<Order/>"]) {
      expect(await receive(xml)).toMatchObject({ invoice: null, report: { valid: false } });
    }
  });
});
