import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { call } from "@falaj/contracts";
import { createMetrics, implement, Unavailable } from "@falaj/platform";
import { createHttpCalls, readServiceTls } from "@falaj/platform/http-calls";
import { Type } from "@sinclair/typebox";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { addressSettings } from "../../packages/cli/src/deployed/settings.ts";
import { aCredential } from "../../packages/peppol/src/sml/testing/certificates.ts";
import { aFolder } from "../harness/index.ts";

const [ours, theirs] = await Promise.all([aCredential("Ours"), aCredential("Theirs")]);
const withCertificate = ({ cert, key }) => ({ FALAJ_SERVICE_TLS_CERT: cert, FALAJ_SERVICE_TLS_KEY: key });
const contract = { service: "ledger", calls: { greet: call(Type.Null(), Type.String()) } };
const addresses = Object.values(addressSettings);

function aProcess(service, env, urls = []) {
  const logged = [];
  const calls = createHttpCalls({
    service,
    secret: "secret",
    tls: readServiceTls(env, addresses),
    log: pino({}, { write: (line) => logged.push(JSON.parse(line)) }),
    metrics: createMetrics(),
    isReady: async () => true,
    urlsOf: () => urls,
  });
  onTestFinished(() => Promise.all([calls.close(), calls.server.close(), calls.tlsServer?.close()]));
  return { calls, logged };
}

async function aLedger(env) {
  const { calls } = aProcess("ledger", env);
  const ledger = { answered: 0 };
  calls.serve(implement(contract, { greet: async () => `hello ${++ledger.answered}` }));
  const anyPort = { host: "127.0.0.1", port: 0 };
  return Object.assign(ledger, {
    http: await calls.server.listen(anyPort),
    https: await calls.tlsServer.listen(anyPort),
  });
}

function aCaller(urls, env = { FALAJ_SERVICE_TLS_CA: ours.cert }) {
  const { calls, logged } = aProcess("gateway", env, urls);
  return { logged, greet: () => calls.to(contract).greet(null, { requestId: "request" }) };
}

test("a service with a certificate takes calls only over TLS, and is still probed and scraped without", async () => {
  const folder = aFolder();
  for (const [name, text] of Object.entries(ours)) writeFileSync(join(folder, name), text);
  const { http, https } = await aLedger({
    FALAJ_SERVICE_TLS_CERT_FILE: join(folder, "cert"),
    FALAJ_SERVICE_TLS_KEY_FILE: join(folder, "key"),
  });
  expect(await aCaller([https], { FALAJ_SERVICE_TLS_CA: `${theirs.cert}\n${ours.cert}` }).greet()).toBe("hello 1");
  await expect(aCaller([http]).greet()).rejects.toEqual(
    new Unavailable("The ledger service takes calls only over TLS."),
  );
  expect((await fetch(`${http}/ready`)).status).toBe(200);
  expect(await (await fetch(`${http}/metrics`)).text()).toMatch(/^falaj_certificate_seconds_left{use="service"} \d+$/m);
});

test("while an installation changes over, a service takes calls both ways", async () => {
  const { http, https } = await aLedger({ ...withCertificate(ours), FALAJ_SERVICE_PLAIN_CALLS: "1" });
  expect([await aCaller([http], {}).greet(), await aCaller([https]).greet()]).toEqual(["hello 1", "hello 2"]);
});

test.each([
  ["is from another authority", theirs, ({ https }) => https, "not from an authority in FALAJ_SERVICE_TLS_CA"],
  ["has another name", ours, ({ https }) => https.replace("127.0.0.1", "localhost"), "does not name the host"],
  ["speaks no TLS there", ours, ({ http }) => http.replace("http", "https"), "FALAJ_SERVICE_TLS_PORT"],
])("a peer that %s gets no call: an outage, whose cause is logged once", async (_, credential, urlOf, cause) => {
  const ledger = await aLedger(withCertificate(credential));
  const { greet, logged } = aCaller([urlOf(ledger)]);
  await expect(greet()).rejects.toBeInstanceOf(Unavailable);
  await expect(greet()).rejects.toBeInstanceOf(Unavailable);
  expect(ledger.answered).toBe(0);
  expect(logged).toMatchObject([{ callee: "ledger", msg: expect.stringContaining(cause) }]);
});

test("a replica that is not trusted is passed over for one that is", async () => {
  const replicas = [await aLedger(withCertificate(theirs)), await aLedger(withCertificate(ours))];
  const { greet } = aCaller(replicas.map(({ https }) => https));
  expect([await greet(), await greet()]).toEqual(["hello 1", "hello 2"]);
});

test.each([
  [{ FALAJ_SERVICE_TLS_KEY: "" }, "must be set together"],
  [{ FALAJ_SERVICE_TLS_CERT: ours.key }, "FALAJ_SERVICE_TLS_CERT must be one or more certificates"],
  [{ FALAJ_SERVICE_TLS_KEY: ours.cert }, "FALAJ_SERVICE_TLS_KEY must be a private key"],
  [{ FALAJ_SERVICE_TLS_KEY: theirs.key }, "FALAJ_SERVICE_TLS_KEY is not the key of the first certificate"],
  [{ FALAJ_SERVICE_TLS_CA: ours.cert + theirs.cert.slice(0, 200) }, "FALAJ_SERVICE_TLS_CA must be one or more"],
  [{ FALAJ_SERVICE_TLS_CA_FILE: "absent.pem" }, "FALAJ_SERVICE_TLS_CA_FILE names absent.pem, which cannot be read"],
  [{ FALAJ_LEDGER_URL: "https://one,http://two" }, "these must be https URLs: FALAJ_LEDGER_URL"],
])("wrong settings %# stop the start, and are named", (wrong, message) => {
  expect(() => readServiceTls({ ...withCertificate(ours), ...wrong }, addresses)).toThrow(message);
});

test("a certificate that has expired stops the start", () => {
  expect(() => readServiceTls(withCertificate(ours), addresses, new Date("2200-01-01"))).toThrow("is valid only from");
});
