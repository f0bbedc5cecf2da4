import { randomInt, randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAY_HAVE_ARRIVED } from "@falaj/contracts/access-point";
import { envelopeOf } from "@falaj/invoice";
import { findChromium } from "@falaj/platform/chromium";
import { startSandboxIdentity } from "@falaj/sandbox/identity";
import { settingsOf, startTestNetwork } from "@falaj/sandbox/test-network";
import { canRun } from "@falaj/tools/test-data";
import { unzipSync } from "fflate";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ConsoleTab, openBrowser } from "../harness/console-tab.ts";
import { documentPath, sharedFalaj, startLocalProcess, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { operator } = falaj;
const { baseUrl, opsUrl } = falaj.credentials;
const chromium = await findChromium(process.env.FALAJ_CHROMIUM);
const hasBrowser = canRun("The operator's console", "Chromium", chromium.kind === "found");
const folder = mkdtempSync(join(tmpdir(), "falaj-ops-console-"));
const browser = hasBrowser ? await openBrowser(chromium.path) : undefined;
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

const thisMonth = new Date(Date.now() + 4 * 3_600_000).toISOString().slice(0, 7);
const pages =
  "/tenants /usage /actions /failed /overdue /stuck /unmatched /dead-letters /sending /access-point /".split(" ");

const failedDocument = async ({ erp }, id, sends = 1) =>
  (
    await until(
      () => erp.get(documentPath(id)),
      ({ body }) => body.dispatch.outbound.length >= sends && body.legs[0].state === "TRANSMISSION_FAILED",
    )
  ).body;

async function aFailedInvoice(tenant, name) {
  const { body } = await tenant.erp.ingest(tenant.anEnvelope({ id: `${name}-FAIL-TRANSPORT` }));
  return failedDocument(tenant, body.integrationId);
}

test("only the ops listener serves it", async () => {
  const scriptOf = async (url) => /<script[^>]* src="([^"]*)"/.exec(await (await fetch(url)).text())[1];
  expect(await scriptOf(opsUrl)).toContain("/operator-");
  for (const path of ["/console/", "/console/operator.html"])
    expect(await scriptOf(baseUrl + path)).toContain("/index-");
});

test("a retry that is repeated with its count's time sends nothing, though the document has failed again", async () => {
  const tenant = await falaj.newTenant();
  const { integrationId } = await aFailedInvoice(tenant, "AGAIN");
  const filter = { leg: "TRANSPORT", tenantId: tenant.id };
  const countOf = async (more) =>
    (await operator.get(`/ops/legs/retryable?${new URLSearchParams({ ...filter, ...more })}`)).body;
  expect(await countOf({ reasonCode: "rejected" })).toEqual({ count: 0, until: null, leftOut: 0 });
  const body = { ...filter, until: (await countOf()).until };

  const together = await Promise.all([1, 2, 3].map(() => operator.post("/ops/legs/retry", body)));
  expect(together.flatMap((answer) => answer.body.items)).toEqual([{ tenantId: tenant.id, integrationId }]);
  await failedDocument(tenant, integrationId, 2);
  expect((await operator.post("/ops/legs/retry", body)).body.items).toEqual([]);
  expect((await operator.post("/ops/legs/retry", { ...body, integrationId })).status).toBe(409);
});

test.each([
  ["from=2027-02&to=2027-01", 400, "from must not be after to."],
  ["from=2027-13&to=2027-01", 400, "from"],
  ["from=2027-01&to=2027-01&tenantId=nobody", 404, "There is no tenant nobody."],
])("usage refuses %s", async (query, status, message) => {
  const answer = await operator.get(`/ops/usage.csv?${query}`);
  expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(message) } });
});

describe.runIf(hasBrowser)("an operator", () => {
  const tin = `1${randomInt(100_000_000, 1_000_000_000)}`;
  const id = `wadi-${tin}`;
  const name = `=1+1 <b>وادي</b> ${tin}`;
  let tab;
  let admin;
  let theirs;
  beforeAll(async () => {
    tab = await ConsoleTab.open(browser, opsUrl, folder);
    await tab.signIn(falaj.credentials.operator, "/console/tenants");
  });
  afterEach(() => expect(tab.faults.splice(0)).toEqual([]));

  test("onboards a tenant, after a TRN and a username that were taken", async () => {
    const other = falaj.credentials.tenants[0];
    expect(await tab.text("header")).toContain("Sandbox");
    await tab.press("Onboard a tenant");
    await tab.fillAll({
      "Legal name": name,
      "Tenant ID": id,
      "Tax registration number (TRN)": `${other.participantId.slice(5)}00003`,
      "The administrator's username or email": other.admin.username,
    });
    await tab.sees("Release it there first.");
    await tab.fill("Tax registration number (TRN)", `${tin}00003`);
    await tab.press("Onboard");
    await tab.sees("The tenant has been created.");
    await tab.fill("The administrator's username or email", `admin-${id}`);
    await tab.press("Onboard");
    await tab.sees("It is shown only this once.");
    const [username, password] = await tab.page.$$eval("[role=dialog] code", (all) =>
      all.map((each) => each.textContent),
    );
    admin = { username, password };
    await tab.press("Done");
    await tab.sees("Published · Sandbox");
    expect(await tab.text("h1")).toBe(name);
    expect(await tab.barriers()).toEqual([]);
  });

  test("finds it by its TRN, suspends and resumes it, and that is on record", async () => {
    const status = async () => (await operator.get("/ops/tenants")).body.items.find((each) => each.id === id).status;
    await tab.visit(`/tenants?q=${tin}00003`);
    await tab.sees("1 found");
    await tab.press(name);
    await tab.press("Suspend");
    await tab.sees(`Suspend ${name}?`);
    await tab.press("Suspend");
    await tab.sees("Suspended");
    expect(await status()).toBe("suspended");
    await tab.press("Resume");
    await expect.poll(status).toBe("active");
    const { items } = (await operator.get("/ops/actions?action=updateTenant")).body;
    expect(items.filter(({ params }) => params.id === id).map(({ body }) => body.status)).toEqual([
      "active",
      "suspended",
    ]);
  });

  test("is shown a count, and retries neither what is credited nor what may have arrived", async () => {
    const tenant = await falaj.newTenant();
    const [plain, credited, doubtful] = await Promise.all(["A", "B", "C"].map((each) => aFailedInvoice(tenant, each)));
    const credit = { integrationId: credited.integrationId, reason: "DL8.61.1.A" };
    const { invoice } = (await tenant.erp.post("/calculate/credit-note", credit)).body;
    await tenant.erp.ingest(envelopeOf({ ...invoice, id: "D-FAIL-TRANSPORT", uuid: randomUUID() }));
    const note = await failedDocument(tenant, "D-FAIL-TRANSPORT");
    const { backendTxId } = doubtful.dispatch.outbound[0];
    await falaj.webhook("receipt", { backendTxId, terminal: true, outcome: "failure", detail: MAY_HAVE_ARRIVED });
    const count = async () => (await operator.get(`/ops/legs/retryable?leg=TRANSPORT&tenantId=${tenant.id}`)).body;
    await expect.poll(count).toMatchObject({ leftOut: 3 });

    await tab.visit(`/failed?tenantId=${tenant.id}`);
    await tab.sees("May have arrived");
    await tab.press("Retry all that match");
    await tab.sees("Left out: 3");
    const later = await aFailedInvoice(tenant, "E");
    await tab.press("Retry 1");
    await tab.sees("Retried: 1 of 1.");
    await tab.press("Done");
    const sendsOf = async ({ integrationId }) => (await failedDocument(tenant, integrationId)).dispatch.outbound.length;
    expect(await Promise.all([plain, credited, doubtful, note, later].map(sendsOf))).toEqual([2, 1, 1, 1, 1]);
  });

  test("sees a tenant's documents by month, and gets them as a spreadsheet that runs no formula", async () => {
    const seller = await falaj.newTenant();
    const buyer = { endpoint: { scheme: "0235", value: tin }, taxRegistrationId: `${tin}00003` };
    const envelopes = [seller.anEnvelope({ buyer }), seller.anEnvelope({ buyer })];
    for (const envelope of [...envelopes, envelopes[0]]) await seller.erp.ingest(envelope);
    const totalOf = async (tenantId, measure) => {
      const { items } = (await operator.get(`/ops/usage?from=${thisMonth}&to=2999-12&tenantId=${tenantId}`)).body;
      return items.reduce((total, each) => total + each[measure], 0);
    };
    await expect.poll(() => totalOf(id, "received")).toBe(2);
    expect(await totalOf(seller.id, "sent")).toBe(2);

    await tab.visit(`/usage?tenantId=${id}&from=${thisMonth}&to=${thisMonth}`);
    await tab.sees("0 sent and 2 received");
    await tab.press("Export as a spreadsheet");
    const file = join(folder, `usage-${id}-${thisMonth}-${thisMonth}.csv`);
    await expect.poll(() => existsSync(file)).toBe(true);
    expect(readFileSync(file, "utf8").split("\r\n")).toEqual([
      '\ufeff"month","tenant_id","tenant_name","sent","received"',
      `"${thisMonth}","${id}","'${name}","0","2"`,
      "",
    ]);
  });

  test("exports all that a tenant has, as its admin does in the other console", async () => {
    const file = join(folder, `${id}-export.zip`);
    theirs = await ConsoleTab.open(browser, baseUrl, folder);
    await tab.visit(`/tenants/${id}`);
    await theirs.signIn(admin, "/console/preferences");
    for (const each of [tab, theirs]) {
      await each.press("Download the export");
      await expect.poll(() => existsSync(file)).toBe(true);
      expect(Object.keys(unzipSync(readFileSync(file)))).toContain("documents/000001.zip");
      rmSync(file);
    }
  });

  test("is told that another access point keeps the certificates", async () => {
    await tab.visit("/access-point");
    await tab.sees("Falaj is not its own access point here");
  });

  test("is the only one let in: that admin is told so", async () => {
    await theirs.page.goto(opsUrl);
    await theirs.press("Sign in");
    await theirs.sees("This account is not an operator's.");
    await theirs.press("Sign out");
    await theirs.sees("For those who run Falaj");
  });
});

// A pause and an outage would hold up every other test.
describe.runIf(hasBrowser)("in an installation with its own access point", () => {
  const viewer = { username: "night-shift", password: randomUUID() };
  let network;
  let own;
  let tab;
  beforeAll(async () => {
    const dataDir = join(folder, "data");
    const identity = await startSandboxIdentity({ dataDir, port: 0, audience: "falaj-api", consoleUrl: () => [] });
    await identity.admin.createUser({ ...viewer, tenantId: null, roles: ["operator", "viewer"] });
    await identity.close();
    const pkiFolder = join(folder, "pki");
    network = await startTestNetwork({ pkiFolder, port: 0, smpsOf: () => [], onReport: () => {} });
    const settings = { ...settingsOf("seller", pkiFolder, network.smpUrl), FALAJ_CALLBACK_ALLOW_LOOPBACK: "0" };
    own = await startLocalProcess({ ...settings, FALAJ_DATA_DIR: dataDir });
    tab = await ConsoleTab.open(browser, own.falaj.credentials.opsUrl, folder);
    await tab.signIn(own.falaj.credentials.operator, "/console/sending");
  });
  afterAll(() => Promise.all([own?.stop(), network?.stop()]));

  const confirm = async (button, question) => {
    await tab.press(button);
    await tab.sees(question);
    await tab.press(button);
    await tab.dialogCloses();
  };

  test("an operator pauses and resumes, and declares and ends an outage", async () => {
    expect(own.output()).toContain(`${own.falaj.credentials.opsUrl}/console/`);
    await confirm("Pause sending", "Nothing will be sent");
    await expect.poll(() => tab.text("header")).toContain("Sending is paused");
    await confirm("Resume sending", "Everything that waits");
    expect((await own.falaj.operator.get("/ops/dispatch")).body).toEqual({ paused: false });

    await tab.press("Declare an outage");
    await tab.fill("Reason", "Planned maintenance");
    await tab.press("Declare an outage");
    await tab.sees("Ongoing");
    await confirm("End the outage", "End it once");
    const { items } = (await own.falaj.operator.get("/ops/outages")).body;
    expect(items).toMatchObject([{ reason: "Planned maintenance", endedAt: expect.any(String) }]);
  });

  test("a viewer is offered no change, on pages that have no barrier in Arabic on a phone", async () => {
    await aFailedInvoice(own.falaj.tenant("demo"), "SEEN");
    const viewing = await ConsoleTab.open(browser, own.falaj.credentials.opsUrl, folder);
    await viewing.signIn(viewer);
    const headers = await own.falaj.signIn(viewer, "demo").headers();
    const exported = await fetch(`${own.falaj.credentials.opsUrl}/ops/tenants/demo/export.zip`, { headers });
    expect(await exported.json()).toMatchObject({ message: "the role viewer may not export a tenant" });
    await viewing.press("العربية");
    await viewing.sees("لوحة المشغّل");
    await viewing.page.setViewport({ width: 390, height: 800 });
    const buttons = [];
    for (const path of ["/tenants/demo", ...pages]) {
      await viewing.visit(path);
      expect(await viewing.barriers(), path).toEqual([]);
      buttons.push(...(await viewing.page.$$eval("main button", (all) => all.map((each) => each.textContent))));
    }
    const arabic = JSON.parse(readFileSync("packages/console/src/words/ar.json", "utf8"));
    const reading = ["Export as a spreadsheet", "Download"];
    expect(new Set(buttons)).toEqual(new Set(reading.map((english) => arabic[english])));
    expect(viewing.faults).toEqual([]);
  });

  test("an operator sees the certificates and a participant that is not published, and sends a month's reports", async () => {
    await tab.visit("/tenants/demo");
    await tab.sees("Not published · Test network");
    await tab.visit("/access-point");
    await tab.sees(`CN=${(await own.falaj.operator.get("/ops/peppol")).body.seatId}`);
    await confirm("Send", "Send the reports of");
    expect((await own.falaj.operator.get("/ops/peppol")).body.reports).toHaveLength(2);
  });
});
