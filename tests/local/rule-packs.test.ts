import { randomUUID } from "node:crypto";
import { anInvoice } from "@falaj/invoice/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { expect, onTestFinished, test } from "vitest";
import { aFolder, documentPath, startLocalProcess, until } from "../harness/index.ts";

const onlyUnder104 = { buyer: { address: { countrySubdivision: "Abu Dhabi" } } };
const doneUnder104 = { validatedBy: "pint-ae-1.0.4", legs: [{ state: "DELIVERED" }, { state: "REPORTED" }] };

async function received(falaj, invoice) {
  const addressing = { sender: "0235:1000000001", receiver: "0235:1000000002", createdAt: new Date() };
  const instanceId = randomUUID();
  const documentType = documentTypeOf(invoice);
  const { bytes } = wrapInSbdh(serializeXml(writeInvoice(invoice)), { ...addressing, instanceId, documentType });
  await falaj.webhook("inbound", { backendTxId: instanceId, document: bytes.toString("base64") });
  const { erp } = falaj.tenant("demo-buyer");
  const found = await until(
    () => erp.get(`/documents?q=${invoice.uuid}`),
    ({ body }) => body.total === 1,
  );
  return erp.settled(found.body.items[0].integrationId);
}

const namesParties = async (erp, id) =>
  (await erp.get(documentPath(id, "/reports"))).body.items[0].xml
    .split("SourceDocument")[0]
    .includes("RegistrationName");

test("an installation stays on 1.0.4, and then moves on with work in flight and an overlap", async () => {
  const FALAJ_DATA_DIR = aFolder();
  const before = await startLocalProcess({ FALAJ_DATA_DIR, FALAJ_RULEPACK: "pint-ae-1.0.4" });
  onTestFinished(() => before.kill("SIGKILL"));
  const seller = before.falaj.tenant("demo");
  const [early, waiting] = [seller.anEnvelope(onlyUnder104), seller.anEnvelope(onlyUnder104)];
  await seller.erp.ingest(early);
  expect(await seller.erp.settled(early.invoice.id)).toMatchObject(doneUnder104);
  expect(await namesParties(seller.erp, early.invoice.id)).toBe(false);
  expect((await seller.erp.get("/rules")).body.rulePackId).toBe("pint-ae-1.0.4");
  await before.falaj.operator.put("/ops/dispatch", { paused: true });
  await seller.erp.ingest(waiting);
  await before.kill("SIGTERM");

  const { falaj, stop } = await startLocalProcess({ FALAJ_DATA_DIR, FALAJ_RULEPACK_ALSO_RECEIVED: "pint-ae-1.0.4" });
  onTestFinished(stop);
  const { erp, anEnvelope } = falaj.tenant("demo");
  await falaj.operator.put("/ops/dispatch", { paused: false });
  expect(await erp.settled(waiting.invoice.id)).toMatchObject(doneUnder104);
  expect(await namesParties(erp, waiting.invoice.id)).toBe(true);
  expect(await erp.ingest(early)).toMatchObject({ status: 200, body: { created: false } });
  expect(await erp.ingest(anEnvelope(onlyUnder104))).toMatchObject({
    status: 422,
    body: { violations: [{ rule: "ibr-128-ae" }] },
  });

  const verdictOn = async (changes) => {
    const { validatedBy, rejection } = await received(falaj, anInvoice(changes));
    return [validatedBy, rejection ? "rejected" : "accepted"];
  };
  expect(await verdictOn({})).toEqual(["pint-ae-1.0.5", "accepted"]);
  expect(await verdictOn(onlyUnder104)).toEqual(["pint-ae-1.0.4", "accepted"]);
  expect(await verdictOn({ ...onlyUnder104, paymentDueDate: undefined })).toEqual(["pint-ae-1.0.5", "rejected"]);
});

test("a pack that is not built in stops the start, and the message names those that are", async () => {
  await expect(startLocalProcess({ FALAJ_DATA_DIR: aFolder(), FALAJ_RULEPACK: "1.0.4" })).rejects.toThrow(
    "FALAJ_RULEPACK must be one of pint-ae-1.0.4, pint-ae-1.0.5",
  );
});
