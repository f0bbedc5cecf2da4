// The whole product with FALAJ_NETWORK=peppol: a trial is carried over, and then goes live behind a stand-in phoss-ap.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { anInvoice } from "@falaj/invoice/testing";
import { startBridge } from "@falaj/peppol/bridge";
import { secrets, standInPhoss, webhookEnv } from "@falaj/peppol/testing";
import { createLogger } from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { readMls, writeMls } from "@falaj/ubl/mls";
import { documentTypeOf, MLS, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { aFolder, runFalaj, startLocalProcess } from "../harness/index.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const [PROVIDER, AUTHORITY] = ["0242:000123", "0242:000456"];
const address = { addressLine1: "7 Oasis Road", city: "Al Ain", countrySubdivision: "AUH", countryCode: "AE" };

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
afterAll(async () => {
  await postgres.stop();
  await rm(folder, { recursive: true });
});

async function aDatabase() {
  const name = `falaj_${randomUUID().slice(0, 8)}`;
  await query(postgres.url, `CREATE DATABASE ${name}`);
  return { DATABASE_URL: Object.assign(new URL(postgres.url), { pathname: name }).href, FALAJ_DATA_DIR: aFolder() };
}

/** Nothing here asks for a look-up, which would leave the machine. */
const onPeppol = ({ url = "http://127.0.0.1:9", token = "unused" } = {}) => ({
  ...webhookEnv,
  FALAJ_NETWORK: "peppol",
  FALAJ_CALLBACK_ALLOW_LOOPBACK: "0",
  FALAJ_SML_ZONE: "sml.invalid",
  FALAJ_PROVIDER_ID: PROVIDER,
  FALAJ_TAX_AUTHORITY_ID: AUTHORITY,
  FALAJ_ACCESS_POINT_URL: url,
  FALAJ_ACCESS_POINT_TOKEN: token,
  FALAJ_ASK_AFTER_SECONDS: "1",
  FALAJ_COLLECT_SECONDS: "1",
});

async function start(settings) {
  const local = await startLocalProcess(settings);
  onTestFinished(() => local.kill("SIGKILL"));
  return local;
}

test("a database of the sandbox refuses to start on Peppol, and says why", async () => {
  const database = await aDatabase();
  const trial = await start(database);
  await trial.falaj.operator.put("/ops/dispatch", { paused: true });
  const { erp, anEnvelope } = trial.falaj.tenant("demo");
  expect((await erp.ingest(anEnvelope())).status).toBe(201);
  await trial.kill("SIGTERM");
  await expect(start({ ...database, ...onPeppol() })).rejects.toThrow(/belongs to the sandbox.*falaj carry/s);
});

test("a trial is carried over, and goes live", { timeout: 300_000 }, async () => {
  const trial = await start({ FALAJ_DATA_DIR: aFolder() });
  const { id, participantId, party, trn, erp: trialErp, anEnvelope } = await trial.falaj.newTenant();
  await trialErp.put("/profile", { name: "Oasis", trn, address });
  await trialErp.post("/partners", { name: "نخيل", code: "C1", address });
  await trialErp.post("/products", { name: "Pump", unitPrice: "900.00" });
  await trialErp.put("/csv-mappings/erp", { columns: { No: "invoice_id", Buyer: "buyer_name" } });
  await trialErp.ingest(anEnvelope());
  const masterDataOf = (session) =>
    Promise.all(
      ["/profile", "/partners", "/products", "/csv-mappings"].map(async (path) => (await session.get(path)).body),
    );
  const masterData = await masterDataOf(trialErp);

  const database = await aDatabase();
  const carry = (...args) => runFalaj(["carry", trial.dataDir, ...args], { env: database });
  const refusal = (reason) => ({ code: 2, stderr: expect.stringContaining(reason) });
  expect(await carry()).toMatchObject(refusal("Stop it first"));
  await trial.kill("SIGTERM");
  expect(await carry()).toMatchObject(refusal("Start it once"));

  const phoss = await standInPhoss();
  const live = await start({ ...database, ...onPeppol(phoss) });
  const { falaj } = live;
  expect(await carry("--tenant", "nobody")).toMatchObject(refusal("no tenant nobody"));
  expect(await carry()).toMatchObject({ code: 0, stdout: expect.stringContaining("partners 1, products 1") });
  expect(await carry()).toMatchObject({ code: 0, stdout: expect.stringContaining("already there") });
  expect(await carry("--tenant", "demo=acme")).toMatchObject({ stdout: expect.stringContaining("participants 0") });
  expect((await falaj.operator.get("/ops/tenants")).body.items.map((tenant) => tenant.id)).toEqual(["acme", id]);
  const erp = falaj.signIn((await falaj.operator.post(`/ops/tenants/${id}/admins`, { username: "live" })).body, id);
  expect(await masterDataOf(erp)).toEqual(masterData);
  expect((await erp.get("/documents")).body.total).toBe(0);

  const token = secrets.inbound;
  const bridgeEnv = { FALAJ_BRIDGE_PORT: "0", FALAJ_BRIDGE_TOKEN: token, FALAJ_BRIDGE_GATEWAY_URL: erp.url };
  const bridge = { ...(await startBridge({ ...webhookEnv, ...bridgeEnv }, createLogger("silent"))), token };
  onTestFinished(() => bridge.stop().catch(() => {}));
  const sentTo = (receiver) => phoss.sent.filter((each) => each.receiver === receiver);
  const acceptReport = ({ instanceId: answers }) => {
    const [instanceId, createdAt] = [randomUUID(), new Date()];
    const addresses = { sender: AUTHORITY, receiver: PROVIDER };
    const mls = writeMls({ id: instanceId, ...addresses, answers, code: "AP", issues: [] }, createdAt);
    return phoss.receive(wrapInSbdh(mls, { instanceId, ...addresses, documentType: MLS, createdAt }).bytes, bridge);
  };
  const receive = (instanceId, more, edit = (xml) => xml) => {
    const seller = { endpoint: { scheme: "0235", value: "1777000111" }, taxRegistrationId: "177700011100003" };
    const invoice = anInvoice({ id: instanceId, seller, buyer: party });
    const addresses = { instanceId, sender: "0235:1777000111", receiver: participantId, createdAt: new Date() };
    const envelope = { ...addresses, documentType: documentTypeOf(invoice), ...more };
    return phoss.receive(
      Buffer.from(edit(`${wrapInSbdh(serializeXml(writeInvoice(invoice)), envelope).bytes}`)),
      bridge,
    );
  };

  const sale = anEnvelope();
  expect((await erp.ingest(sale)).status).toBe(201);
  await expect.poll(() => sentTo(AUTHORITY)).toHaveLength(1);
  expect(await erp.legsOf(sale.invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "PENDING" });
  await acceptReport(sentTo(AUTHORITY)[0]);
  await expect.poll(() => erp.legsOf(sale.invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
  expect(sentTo(sale.sbdh.receiver)).toMatchObject([{ mlsType: "ALWAYS_SEND", mlsTo: PROVIDER }]);

  // With the bridge down, phoss-ap acknowledges invoices and an MLS, and gives up forwarding them.
  await receive("forwarded", { mlsTo: "0242:000306" }, (xml) => xml.replace("MLS_TYPE", "ANOTHER_SCOPE"));
  await expect.poll(() => sentTo(AUTHORITY)).toHaveLength(2);
  await bridge.stop();
  // One that it cannot serve comes first in its list, and must hold up no other.
  phoss.inbound.unshift({ sbdhInstanceID: "unservable", status: "permanently_failed" });
  await Promise.all([
    receive("lost-1", { mlsTo: "0242:999999" }),
    receive("lost-2"),
    acceptReport(sentTo(AUTHORITY)[1]),
  ]);
  expect(phoss.inbound.filter(({ status }) => status === "permanently_failed")).toHaveLength(4);

  const received = async (filter = "") => (await erp.get(`/documents?direction=inbound${filter}`)).body.items;
  await expect
    .poll(async () => (await received()).map(({ invoiceId }) => invoiceId).sort())
    .toEqual(["forwarded", "lost-1", "lost-2"]);
  await expect.poll(() => received("&reportingStatus=reported")).toMatchObject([{ invoiceId: "forwarded" }]);
  await expect.poll(() => sentTo(AUTHORITY)).toHaveLength(4);
  // The first asked for no answer. Of the others, one named another provider than its own, and one named none.
  const answers = () =>
    sentTo("0242:000306").map(({ bytes }) => `${readMls(bytes).mls.code} ${readMls(bytes).mls.answers}`);
  await expect.poll(() => answers().sort()).toEqual(["AB lost-1", "AB lost-2"]);
  expect(phoss.sent).toHaveLength(7);

  await live.kill("SIGTERM");
  await expect(start({ ...database, ...onPeppol(phoss), FALAJ_SML_ZONE: undefined })).rejects.toThrow(
    "belongs to Peppol's test network",
  );
  await expect(start(database)).rejects.toThrow("the settings name the sandbox");
});
