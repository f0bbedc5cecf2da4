// The three services that have a part in sending, on the real platform, with a scripted network.
import { inboundContract } from "@falaj/contracts/inbound";
import { ledgerContract } from "@falaj/contracts/ledger";
import { reportingContract } from "@falaj/contracts/reporting";
import { upkeepContract } from "@falaj/contracts/upkeep";
import { contentHash } from "@falaj/invoice";
import { anInvoice } from "@falaj/invoice/testing";
import { signWebhook } from "@falaj/peppol";
import { secrets, webhookEnv } from "@falaj/peppol/testing";
import {
  createDatabase,
  createLocalCalls,
  createLocalEventLog,
  createLogger,
  createMetrics,
  newEvent,
  startServices,
} from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { inboundService } from "../../services/inbound/src/service.ts";
import { ledgerService } from "../../services/ledger/src/service.ts";
import { reportingService } from "../../services/reporting/src/service.ts";

export const log = createLogger(process.env.FALAJ_LOG_LEVEL ?? "silent");
const caller = { requestId: "test" };
const rulePackId = "pint-ae-1.0.4";

const validator = {
  service: "validator",
  handlers: {
    checkReceived: async () => ({
      invoice: null,
      malware: null,
      report: { rulePackId, valid: true, layers: [], findings: [] },
    }),
  },
};

/** `beforePublish` may throw, to hold events in their outbox. */
export async function startSenders(pool, network, { env = {}, accessPoint, beforePublish = (_events) => {} } = {}) {
  const calls = createLocalCalls();
  for (const neighbour of [validator, network.neighbour]) calls.serve(neighbour);
  const localLog = createLocalEventLog(createDatabase(pool), log);
  const events = [];
  const publish = async (batch) => {
    beforePublish(batch);
    await localLog.publish(batch);
    events.push(...batch);
  };
  const metrics = createMetrics();
  const { stop } = await startServices([ledgerService({ accessPoint }), reportingService(), inboundService()], {
    env: { ...webhookEnv, FALAJ_NETWORK: "sandbox", FALAJ_ASK_AFTER_SECONDS: "1", ...env },
    log,
    metrics,
    pool,
    calls,
    eventLog: { ...localLog, publish },
  });
  const apiOf = (contract) =>
    Object.fromEntries(
      Object.entries(calls.to(contract)).map(([name, call]) => [name, (input = null) => call(input, caller)]),
    );
  const [ledger, reporting, inbound] = [ledgerContract, reportingContract, inboundContract].map(apiOf);

  return {
    stop,
    events,
    metrics,
    ledger,
    reporting,
    inbound,
    upkeepOf: (service) => apiOf(upkeepContract(service)),
    /** The name is the invoice's id, its tenant and its issuer. The same name is the same invoice. */
    admit: (name, more = {}) => {
      const invoice = invoiceNamed(name);
      const identity = { tenantId: name, invoiceId: name, uuid: invoice.uuid, contentHash: contentHash(invoice) };
      const ubl = serializeXml(writeInvoice(invoice));
      return ledger.admit({ ...identity, actor: "erp", invoice, ubl, rulePackId, ...more });
    },
    /** The name is the envelope's id, its tenant and its receiver. */
    announce: async (name, mlsTo = "0242:000001-SANDBOX") => {
      const [tenantId, receiver] = [name, `0235:${name}`];
      const registration = { participantId: receiver, registration: 1 };
      await publish([newEvent("participant.registered", { tenantId, subject: receiver, ...caller }, registration)]);
      const invoice = invoiceNamed(name);
      const addressing = { instanceId: name, sender: "0235:supplier", receiver, createdAt: new Date(0), mlsTo };
      const { bytes } = wrapInSbdh(serializeXml(writeInvoice(invoice)), {
        ...addressing,
        documentType: documentTypeOf(invoice),
      });
      const body = Buffer.from(JSON.stringify({ backendTxId: name, document: bytes.toString("base64") }));
      await inbound.acceptInbound({ body, signature: signWebhook(body, secrets.inbound) });
    },
    deliveryOf: async (name) => (await inbound.listDeliveries({ backendTxId: name, limit: 1 }))[0],
    legsOf: async (tenantId, integrationId = tenantId) => {
      const { legs } = await ledger.getDocument({ tenantId, integrationId });
      return Object.fromEntries(legs.map(({ leg, state }) => [leg, state]));
    },
  };
}

function invoiceNamed(name) {
  return anInvoice({ id: name, uuid: "5b0f6f0e-3c1d-4c58-9d52-0a6a3c1b7e10", seller: { endpoint: { value: name } } });
}
