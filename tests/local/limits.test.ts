import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { SPREADSHEET_TYPES } from "@falaj/contracts/files";
import { aRow, csvOf, profile, workbookOf } from "@falaj/csv/testing";
import { aLine, anInvoice, withLines } from "@falaj/invoice/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { startLocalProcess, until } from "../harness/index.ts";

// V8's flags hold for the whole process, so each worker thread has this heap too.
const local = await startLocalProcess({ NODE_OPTIONS: "--max-old-space-size=512" });
afterAll(() => local.stop());
const { falaj } = local;
const { erp, anEnvelope } = falaj.tenant("demo");

const MiB = 2 ** 20;
const [XML, CSV] = ["application/xml", "text/csv"];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const upload = (content, type, path = "/ingest/file") => erp.post(path, content, { "content-type": type });
const ublOf = (invoice) => serializeXml(writeInvoice(invoice));
const header = csvOf([aRow()]).split("\n")[0];

/** As many of `unit` as fit. */
const filled = (start, unit, end, size = 20 * MiB) =>
  start + unit.repeat(Math.floor((size - Buffer.byteLength(start + end)) / unit.length)) + end;

/** An invoice with `count` of `unit` before its first element. */
const invoiceWith = (unit, count) => ublOf(anInvoice()).replace("<cbc:", `${unit.repeat(count)}<cbc:`);

/** Sends again after a 503, as callers must. */
const patiently = (send) => until(send, ({ status }) => status !== 503);

function expectRefusal({ status, body }, rule, message) {
  expect({ status, ...body }).toMatchObject({
    status: 422,
    violations: [{ rule, message: expect.stringMatching(message) }],
  });
}

afterEach(async () => {
  expect(local.output().match(/.*("level":"error"|out of memory).*/g)).toBeNull();
  expect((await erp.ingest(anEnvelope())).status).toBe(201);
});

describe("a request is refused, with its limit named, for", () => {
  test("JSON over 1 MiB", async () => {
    const largest = filled(JSON.stringify(anEnvelope()), " ", "", MiB);
    expect((await erp.ingest(largest)).status).toBe(201);
    for (const path of ["/ingest", "/ingest/async", "/validate/invoice"]) {
      expect((await erp.post(path, `${largest} `)).body).toMatchObject({
        statusCode: 413,
        message: expect.stringContaining("1 MiB"),
      });
    }
  });

  test("a file or a webhook over 20 MiB", async () => {
    const body = Buffer.alloc(20 * MiB + 1, " ");
    for (const answer of [await upload(body, XML), await upload(body, CSV), await falaj.webhook("inbound", body)]) {
      expect([answer.status, answer.body.message]).toEqual([413, expect.stringContaining("20 MiB")]);
    }
  });

  test("nesting over 64", async () => {
    for (const path of ["/ingest", "/ingest/async"]) {
      const { status, body } = await erp.post(path, "[".repeat(MiB / 2) + "]".repeat(MiB / 2));
      expect([status, body.message]).toEqual([400, expect.stringContaining("64 levels")]);
    }
    expectRefusal(await upload(filled("", "<a>", ""), XML), "FILE_PARSE", /64 deep/);
  });

  test("more than 10,000 lines", async () => {
    expectRefusal(await erp.ingest(anEnvelope({ lines: times(10_001, () => ({})) })), "LINE_COUNT", /10,?000/);
    const { body } = await upload(csvOf(times(10_001, () => aRow())), CSV);
    expect(body.items).toMatchObject([{ kind: "invalid", violations: [{ rule: "LINE_COUNT" }] }]);
  });

  test("more than 5,000 invoices in a file", async () => {
    const rows = times(5001, (index) => aRow({ invoice_id: `S-${index}` }));
    expectRefusal(await upload(csvOf(rows), CSV), "FILE_ITEM_LIMIT", /5,?000/);
  });

  test("more than 1,000 columns", async () => {
    expectRefusal(await upload(filled(header, ",a", "\n"), CSV), "FILE_PARSE", /1,?000 columns/);
  });

  test("a workbook that unpacks to over 200 MiB", async () => {
    const bomb = Buffer.from(workbookOf({ Invoices: [header.split(",")] }));
    // What an archive declares is all that is ever unpacked, so the declaration is enough.
    bomb.writeUInt32LE(200 * MiB + 1, bomb.lastIndexOf("PK\x01\x02") + 24);
    expectRefusal(await upload(bomb, SPREADSHEET_TYPES.xlsx), "FILE_PARSE", /200 MiB/);
  });

  test("entities", async () => {
    const entities = times(9, (level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join("");
    const document = `<!DOCTYPE a [<!ENTITY e0 "ha">${entities}]><a>&e9;</a>`;
    expectRefusal(await upload(document, XML), "FILE_PARSE", /DOCTYPE/);
    const workbook = workbookOf({ Invoices: [] }, { "xl/0.xml": document });
    expectRefusal(await upload(workbook, SPREADSHEET_TYPES.xlsx), "FILE_PARSE", /DOCTYPE/);
  });

  test("more than 30 digits", async () => {
    for (const digits of [31, 1_000_000]) {
      const changes = { lines: [aLine({ quantity: "9".repeat(digits) })] };
      expectRefusal(await erp.ingest(anEnvelope(changes)), "FIELD_FORMAT", /30 digits/);
      const [fromXml] = (await upload(ublOf(anInvoice(changes)), XML)).body.items;
      const [fromCsv] = (await upload(csvOf([aRow({ quantity: "9".repeat(digits) })]), CSV)).body.items;
      expect([fromXml.kind, fromCsv.kind]).toEqual(["invalid", "invalid"]);
    }
  });
});

describe("the heap holds", () => {
  const announce = (ubl) => {
    const backendTxId = randomUUID();
    const addresses = { sender: "0235:1777000111", receiver: "0235:1000000002" };
    const documentType = documentTypeOf({ documentKind: "tax-invoice" });
    const { bytes } = wrapInSbdh(ubl, { ...addresses, instanceId: backendTxId, documentType, createdAt: new Date() });
    const body = { backendTxId, document: bytes.toString("base64") };
    return patiently(() => falaj.webhook("inbound", body)).then(() => backendTxId);
  };
  const fateOf = async (backendTxId) => {
    const read = async () => (await falaj.operator.get(`/ops/inbound/documents?backendTxId=${backendTxId}`)).body;
    return (await until(read, ({ items }) => items[0].state !== "queued")).items[0];
  };

  test("files of 20 MiB of tiny XML, at once", async () => {
    const units = ["<a/>", '<a b="" c=""/>', "x<?a?>"];
    const answers = await Promise.all(units.map((unit) => upload(filled("<a>", unit, "</a>"), XML)));
    for (const answer of answers) expectRefusal(answer, "FILE_PARSE", /750,000 elements/);
  });

  test("files of 20 MiB of line ends, references and sections, at once", async () => {
    const units = ["\r", "&lt;", "x<![CDATA[y]]>"];
    const answers = await Promise.all(units.map((unit) => upload(filled("<a>", unit, "</b>"), XML)));
    for (const answer of answers) expectRefusal(answer, "FILE_PARSE", /<\/a> is expected/);
  });

  test("an invoice with nearly as many elements as may be", async () => {
    const { body } = await upload(invoiceWith("<cbc:Note/>", 749_000), XML);
    expect(body.items).toMatchObject([{ kind: "invalid" }]);
  });

  test("files of 20 MiB of tiny CSV cells, at once", async () => {
    const rows = ["1,2,3,4,5,6,7,8,9,0,1,2\n", `${"1,".repeat(999)}1\n`];
    const answers = await Promise.all(rows.map((row) => upload(filled(`${header}\n`, row, ""), CSV)));
    expect(answers.map(({ body }) => body.violations[0].message)).toEqual(
      rows.map(() => expect.stringMatching(/more than/)),
    );
  });

  test("a file of 5,000 invoices", async () => {
    const rows = times(5000, (index) => aRow({ invoice_id: `S-${index}` }));
    expect((await upload(csvOf(rows), CSV, "/validate/file")).body.summary).toMatchObject({ valid: 5000 });
  });

  test("invoices of 10,000 lines, at once, all the way to the buyer and the tax authority", async () => {
    const invoices = times(3, () => anInvoice(withLines(10_000)));
    const answers = await Promise.all(invoices.map((invoice) => upload(ublOf(invoice), XML)));
    expect(answers.map(({ body }) => body.summary.created)).toEqual([1, 1, 1]);
    for (const { id } of invoices) {
      expect((await erp.settled(id)).legs).toMatchObject([{ state: "DELIVERED" }, { state: "REPORTED" }]);
    }
  });

  test("signed webhooks of 20 MiB of tiny JSON or XML, at once", async () => {
    const answers = await Promise.all([
      falaj.webhook("receipt", filled("[", "{},", "0]")),
      falaj.webhook("inbound", filled("", "[", "")),
      falaj.webhook("mls", filled("<a>", "<a/>", "</a>"), XML),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([202, 202, 202]);
    const { items } = (await falaj.operator.get("/ops/inbound/webhooks")).body;
    expect(items.map(({ problem }) => problem)).toEqual(times(3, () => expect.stringMatching(/at most/)));
  });

  test("received documents of tiny elements, at once", async () => {
    const announced = await Promise.all(
      [3_500_000, 749_000, 749_000].map((count) => announce(invoiceWith("<a/>", count))),
    );
    const fates = await Promise.all(announced.map(fateOf));
    expect(fates.map(({ state }) => state)).toEqual(["unreadable", "rejected", "rejected"]);
    for (const { integrationId } of fates.slice(1)) await falaj.tenant("demo-buyer").erp.settled(integrationId);
  });

  test("many bodies of 1 MiB of tiny JSON, at once", async () => {
    const send = (path, index) => erp.post(path, filled(`{"invoice":{"id":"${index}","lines":[`, "{},", "{}]}}", MiB));
    const answers = await Promise.all(times(48, (index) => send(index % 4 ? "/ingest" : "/ingest/async", index)));
    expect([202, 400, 422, 503]).toEqual(expect.arrayContaining([...new Set(answers.map(({ status }) => status))]));
  });
});

describe("overload", () => {
  /** A request that holds its room, because its body never comes. */
  async function stalled(path, length, headers = {}) {
    const socket = connect(Number(new URL(falaj.credentials.baseUrl).port), "127.0.0.1");
    const lines = Object.entries({ host: "falaj", "content-length": length, ...headers }).map((pair) =>
      pair.join(": "),
    );
    socket.write(`POST ${path} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n`);
    await once(socket, "connect");
    return socket;
  }
  /** Adds stalled requests until `send` is turned away, and gives them. */
  async function overload(stallMore, send) {
    const sockets = [];
    const tryAgain = async () => sockets.push(...(await Promise.all(stallMore()))) && send();
    const refusal = await until(tryAgain, ({ status }) => status === 503);
    expect(refusal.headers.get("retry-after")).toBe("2");
    return sockets;
  }
  const release = (sockets) => sockets.map((socket) => socket.destroy());

  test("by large bodies sheds them with 503, admits small ones, and ends", async () => {
    const headers = { ...(await erp.headers()), "content-type": XML };
    const large = () => upload(Buffer.alloc(5 * MiB, " "), XML);
    const sockets = await overload(() => times(3, () => stalled("/ingest/file", 20 * MiB, headers)), large);
    const ofNoStatedLength = { method: "POST", headers, body: Readable.from(Buffer.alloc(19 * MiB)), duplex: "half" };
    expect((await fetch(`${erp.url}/ingest/file`, ofNoStatedLength)).status).toBe(503);
    expect((await erp.ingest(anEnvelope())).status).toBe(201);
    release(sockets);
    expect((await patiently(large)).status).toBe(422);
  });

  test("by many requests without a token sheds webhooks with 503, spares those with one, and ends", async () => {
    const webhook = () => falaj.webhook("receipt", { backendTxId: "unknown", terminal: false });
    const sockets = await overload(() => times(400, () => stalled("/inbound/webhook", 100)), webhook);
    expect((await erp.ingest(anEnvelope())).status).toBe(201);
    expect((await falaj.anonymous.get("/health")).status).toBe(200);
    release(sockets);
    expect((await patiently(webhook)).status).toBe(202);
  });
});

describe("answers that nobody reads", async () => {
  const own = await startLocalProcess({ FALAJ_REQUEST_SECONDS: "3" });
  afterAll(() => own.stop());
  const [hoarder, other] = [own.falaj.tenant("demo"), await own.falaj.newTenant()];
  // Too random for a zip to shrink, and larger than what the system buffers.
  const large = withLines(2000);
  for (const line of large.lines) line.itemDescription = randomBytes(3600).toString("base64");
  const buyer = { endpoint: { value: "1000000777" }, taxRegistrationId: "100000077700003" };
  for (const { erp, anEnvelope } of [hoarder, other]) {
    await erp.post("/ingest/file", ublOf(anEnvelope({ ...large, id: "LARGE", buyer }).invoice), {
      "content-type": XML,
    });
  }

  /** Reads the status, and nothing more. */
  async function unread(path) {
    const socket = connect(Number(new URL(hoarder.erp.url).port), "127.0.0.1").on("error", () => {});
    onTestFinished(() => void socket.destroy());
    const headers = Object.entries({ host: "falaj", ...(await hoarder.erp.headers()) }).map((pair) => pair.join(": "));
    socket.write(`GET ${path} HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n`);
    await once(socket, "readable");
    return { socket, status: Number(`${socket.read(12)}`.slice(9)) };
  }

  test("count against their tenant's share alone, and are cut off", async () => {
    const path = "/documents/LARGE/ubl";
    const downloads = await Promise.all(times(16, () => unread(path)));
    expect(new Set(downloads.map(({ status }) => status))).toEqual(new Set([200, 503]));
    expect((await other.erp.get(path)).status).toBe(200);
    expect((await hoarder.erp.get("/documents/LARGE")).status).toBe(200);
    // The first sockets are still open at this end, so only the gateway can have made room.
    const again = () => Promise.all(times(4, () => hoarder.erp.get(path)));
    await until(again, (answers) => answers.every(({ status }) => status === 200));
  });

  test("do not hold up a stop", async () => {
    await expect.poll(async () => (await hoarder.erp.get("/documents")).body.total).toBe(1);
    expect((await unread("/exports/documents.zip")).status).toBe(200);
    expect(await own.kill("SIGTERM")).toBe(0);
  });
});

describe("another tenant does not wait for all of one tenant's", async () => {
  const other = await falaj.newTenant();
  await other.erp.put("/profile", { ...profile, trn: other.trn, tin: undefined });
  const file = (count) => csvOf(times(count, (index) => aRow({ invoice_id: `F-${index}` })));

  /** How many of the flood's requests were still unanswered when the other tenant had its answer. */
  async function overtaken(flood, send) {
    let left = flood.length;
    const counted = flood.map((request) => request.finally(() => left--));
    await Promise.race(counted);
    expect((await send()).status).toBe(200);
    const leftThen = left;
    expect(new Set((await Promise.all(counted)).map(({ status }) => status))).toEqual(new Set([200]));
    return leftThen;
  }

  test("large files", async () => {
    const flood = times(8, () => upload(file(1000), CSV, "/validate/file"));
    const small = () => other.erp.post("/validate/file", file(60), { "content-type": CSV });
    expect(await overtaken(flood, small)).toBeGreaterThan(0);
  });

  test("reads of a large invoice", async () => {
    const invoice = anInvoice(withLines(5000));
    await upload(ublOf(invoice), XML);
    const flood = times(64, () => erp.get(`/documents/${invoice.id}/invoice`));
    expect(await overtaken(flood, () => other.erp.get("/documents"))).toBeGreaterThan(0);
  });
});
