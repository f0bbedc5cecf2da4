import { once } from "node:events";
import { mailContract } from "@falaj/contracts/mail";
import { anInvoice } from "@falaj/invoice/testing";
import { newId, newSecret } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { generate } from "selfsigned";
import { SMTPServer } from "smtp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { notifierService } from "../service.ts";
import { letterOf } from "./letter.ts";
import { postOf } from "./post.ts";

const pdf = Buffer.from("%PDF-1.7");
const settingsFor = (url) => ({
  FALAJ_NETWORK: "peppol",
  FALAJ_SMTP_URL: url,
  FALAJ_MAIL_FROM: "invoices@provider.example",
});
const altNames = [{ type: 7, ip: "127.0.0.1" }];
const { cert, private: key } = await generate([{ name: "commonName", value: "mail" }], {
  keySize: 2048,
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames }],
});

/** `refusals` are the codes with which it answers the first recipients. */
async function aServer({ refusals = [], host = "127.0.0.1", ...options } = {}) {
  const taken = [];
  const server = new SMTPServer({
    ...{ key, cert, authOptional: true, disableReverseLookup: true, ...options },
    onAuth: ({ username, password }, _, done) => done(null, { user: `${username} ${password}` }),
    onRcptTo: (_, __, done) =>
      done(refusals.length > 0 ? Object.assign(new Error("Not now"), { responseCode: refusals.shift() }) : null),
    onData: async (stream, { envelope, secure, user }, done) => {
      taken.push({
        to: envelope.rcptTo.map(({ address }) => address),
        secure,
        user,
        text: `${Buffer.concat(await stream.toArray())}`,
      });
      done();
    },
  });
  server.on("error", () => undefined);
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close());
  return { taken, address: `${host}:${server.server.address().port}` };
}

describe("a mail", () => {
  const letter = letterOf(
    anInvoice({ id: "1\r\nBcc: x@x.example", seller: { name: 'A" <b@x.example>,\nCc: =?utf-8?q?c?=' } }),
    pdf,
  );

  test.each(["smtp", "smtps"])(
    "goes over %s with TLS and a password, and users' text adds no header",
    async (scheme) => {
      const { taken, address } = await aServer({ secure: scheme === "smtps" });
      const post = postOf(settingsFor(`${scheme}://falaj:p%40ss@${address}`), { ca: cert });
      expect(await post("1", "buyer@palm.example", letter)).toBeUndefined();
      expect(taken).toMatchObject([{ to: ["buyer@palm.example"], secure: true, user: "falaj p@ss" }]);
      const [head] = taken[0].text.split("\r\n\r\n");
      expect(head.match(/^[\w-]+/gm).sort()).toEqual([
        "Content-Type",
        "Date",
        "From",
        "MIME-Version",
        "Message-ID",
        "Subject",
        "To",
      ]);
      expect(taken[0].text).toContain(pdf.toString("base64"));
    },
  );

  test.each([
    ["whose certificate is not trusted", {}],
    // Loopback too, but not under a name that is let off.
    ["that offers no TLS", { host: "127.0.0.2", disabledCommands: ["STARTTLS"] }],
  ])("is not given to a server %s", async (_, options) => {
    const { taken, address } = await aServer(options);
    expect(await postOf(settingsFor(`smtp://${address}`))("1", "buyer@palm.example", letter)).toMatchObject({
      isFinal: false,
    });
    expect(taken).toEqual([]);
  });

  test("reaches no server from the sandbox", async () => {
    const { taken, address } = await aServer();
    await postOf({ ...settingsFor(`smtp://${address}`), FALAJ_NETWORK: "sandbox" }, { ca: cert })(
      "1",
      "buyer@palm.example",
      letter,
    );
    expect(taken).toEqual([]);
  });
});

test.each([
  [[451, 421], { state: "SENT", attempts: 3, lastError: null }],
  [[550], { state: "FAILED", attempts: 1, lastError: expect.stringContaining("550") }],
  [Array(9).fill(451), { state: "FAILED", attempts: 8 }],
])("after the refusals %j a mail stands as %j", async (refusals, result) => {
  const { taken, address } = await aServer({ refusals: [...refusals], disabledCommands: ["STARTTLS"] });
  const document = {
    ...{
      integrationId: "1",
      direction: "outbound",
      createdAt: new Date().toISOString(),
      legs: [],
      header: anInvoice(),
    },
    ...{ routeClass: "", rulePackId: "", validatedBy: "", invalidatedBy: [] },
    ...{ dispatch: { outbound: [], reporting: [] }, artifact: { stored: true, sha256: "" } },
  };
  const platform = await startForTest([notifierService({ resolve: async () => [] })], {
    env: { ...settingsFor(`smtp://${address}`), FALAJ_ENCRYPTION_KEY: newSecret(), FALAJ_MAIL_FIRST_RETRY_MS: "0" },
    neighbours: [
      { service: "ledger", handlers: { getDocument: async () => document } },
      { service: "reporting", handlers: { renderPdf: async () => ({ kind: "printed", pdf, invoiceId: "1" }) } },
    ],
  });
  onTestFinished(platform.stop);
  const [notifier, key, call] = [
    platform.calls.to(mailContract),
    { tenantId: newId(), integrationId: "1" },
    { requestId: "1" },
  ];
  await Promise.all([1, 2].map(() => notifier.queueMail({ ...key, actor: "mariam", to: "buyer@palm.example" }, call)));
  await eventually(async () => expect(await notifier.listMails(key, call)).toMatchObject([result]));
  expect(taken).toHaveLength(result.state === "SENT" ? 1 : 0);
});
