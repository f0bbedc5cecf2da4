import { gzipSync } from "node:zlib";
import { packMessage, readSignal } from "@falaj/as4";
import { readCredentials, trustIn } from "@falaj/as4/pki";
import { revocationService } from "@falaj/as4/pki/testing";
import { issueCertificate, newTestPki } from "@falaj/as4/test-pki";
import { accessPointContract } from "@falaj/contracts/access-point";
import { inboundContract } from "@falaj/contracts/inbound";
import { ledgerContract } from "@falaj/contracts/ledger";
import { participantsContract } from "@falaj/contracts/network";
import { isSignedWebhook } from "@falaj/peppol";
import { capabilityOf, reachOf, receiveMessage, routingOf, smpPublisher } from "@falaj/peppol/as4";
import { standInSml } from "@falaj/peppol/sml/testing";
import { REPORT_TYPES } from "@falaj/peppol/statistics";
import { implement, newEvent, newId, newSecret, Unavailable } from "@falaj/platform";
import { startForTest } from "@falaj/platform/testing";
import { INVOICE_TYPES, MLS, readSbdh, TAX_REPORT, wrapInSbdh } from "@falaj/ubl/sbdh";
import { NAMESPACES } from "@falaj/xml";
import { accessPointService } from "../service.ts";

export const [TENANT, TAX_AUTHORITY, OUR_SMP] = ["0235:1000000001", "0242:000900", "https://falaj.example/smp"];
export const caller = { requestId: "test" };
const ZONE = "sml.example";
const EVERYTHING = [...INVOICE_TYPES, MLS, TAX_REPORT, ...Object.values(REPORT_TYPES)].map(capabilityOf);

export function anEnvelope({ note = "", payload = `<Invoice xmlns="${NAMESPACES.ubl}">${note}</Invoice>`, ...given }) {
  const addressing = {
    instanceId: newId(),
    sender: TENANT,
    receiver: TENANT,
    documentType: INVOICE_TYPES[0],
    ...given,
  };
  return {
    instanceId: addressing.instanceId,
    bytes: wrapInSbdh(payload, { ...addressing, createdAt: new Date(0) }).bytes,
  };
}

/**
 * The service as on the live network, with revocation and an SML. DNS, the CAs and the other providers are functions
 * that it is given, and the SML is on loopback.
 */
export async function startWorld(settings = {}) {
  const { accessPointAuthority: as4, smpAuthority: smp } = await newTestPki();
  const revoked = [];
  const issue = (authority, name) =>
    issueCertificate(authority, name, { crlUrl: `http://${authority === as4 ? "as4" : "smp"}.ca.example/crl` });
  const credentialOf = ({ key, certificate }) => readCredentials(key, certificate)[0];
  const [own, formerOwn, ownSmp, nextSmp, peerSmp] = await Promise.all([
    issue(as4, "PAE000101"),
    issue(as4, "PAE000101"),
    issue(smp, "PAE000101"),
    issue(smp, "PAE000101"),
    issue(smp, "PAE000999"),
  ]);
  const sml = await standInSml();
  const hosts = new Map([
    ["as4.ca.example", async (url) => new Response(await revocationService(as4, revoked)(url))],
    ["smp.ca.example", async (url) => new Response(await revocationService(smp, revoked)(url))],
  ]);
  const dns = new Map();
  const state = { isPaused: false, isInboundDown: false, isDnsDown: false, tenants: new Set([TENANT]), posted: [] };

  const resolve = async (name) => {
    if (state.isDnsDown) throw Object.assign(new Error("DNS failed"), { code: "ESERVFAIL" });
    for (const [participantId, smpId] of sml.owners)
      dns.set(await dnsNameOf(participantId), sml.smps.get(smpId)?.address);
    return dns.has(name) ? [{ service: "Meta:SMP", regexp: `!.*!${dns.get(name)}!`, order: 1, preference: 1 }] : [];
  };

  const secret = newSecret();
  const webhook =
    (name) =>
    async ({ body, signature }) => {
      if (state.isInboundDown) throw new Unavailable("Inbound is down.");
      if (!isSignedWebhook(body, signature, [secret])) return null;
      state.posted.push({ webhook: name, ...(name === "mls" ? { body } : JSON.parse(body)) });
      return name === "inbound" ? { jobId: "job" } : { resolution: "recorded" };
    };
  const get = (url, sending) => hosts.get(url.host)(url, sending);
  const platform = await startForTest([accessPointService({ resolve, get, smlAuthority: sml.ca })], {
    env: {
      FALAJ_NETWORK: "peppol",
      FALAJ_TAX_AUTHORITY_ID: TAX_AUTHORITY,
      FALAJ_SML_ZONE: ZONE,
      FALAJ_SML_URL: sml.url,
      FALAJ_PUBLIC_URL: "https://falaj.example",
      FALAJ_PEPPOL_REPORT_DAY: "0",
      FALAJ_AS4_KEY: formerOwn.key + own.key,
      FALAJ_AS4_CERT: own.certificate + formerOwn.certificate,
      FALAJ_AS4_TRUST: as4.chain,
      FALAJ_SMP_KEY: ownSmp.key + nextSmp.key,
      FALAJ_SMP_CERT: ownSmp.certificate + nextSmp.certificate,
      FALAJ_SMP_TRUST: smp.chain,
      ...Object.fromEntries(["INBOUND", "RECEIPT", "MLS"].map((name) => [`FALAJ_WEBHOOK_SECRET_${name}`, secret])),
      ...settings,
    },
    neighbours: [
      implement(ledgerContract, { isDispatchPaused: async () => state.isPaused }),
      implement(participantsContract, {
        registeredParticipants: async ({ participantIds }) => participantIds.filter((id) => state.tenants.has(id)),
      }),
      implement(inboundContract, {
        acceptInbound: webhook("inbound"),
        acceptReceipt: webhook("receipt"),
        acceptMls: webhook("mls"),
      }),
    ],
  }).catch(async (error) => {
    await sml.stop();
    throw error;
  });
  const calls = platform.calls.to(accessPointContract);
  const ask = (name, input = null) => calls[name](input, caller);

  let providers = 0;
  /** Another provider. Give it an `answer` to make it misbehave: that gets a function for the right one. */
  const aProvider = async (...participantIds) => {
    const seatId = `PXX${200_000 + ++providers}`;
    const [host, issued] = [`${seatId.toLowerCase()}.example`, await issue(as4, seatId)];
    const keys = { credentials: [credentialOf(issued)], trust: trustIn(as4.chain) };
    const capabilitiesOf = async () => EVERYTHING;
    const provider = {
      seatId,
      issued,
      received: [],
      requests: 0,
      capabilitiesOf,
      answer: (rightly) => rightly(),
      /** To us, by the certificate in use unless another is given. */
      send: async ({ bytes }, to = own) => {
        const sent = await packMessage(
          routingOf(readSbdh(bytes)),
          gzipSync(bytes),
          keys.credentials[0],
          credentialOf(to).certificate,
        );
        return readSignal(await ask("receive", { contentType: sent.contentType, body: sent.body }), sent);
      },
    };
    const { certificate } = keys.credentials[0];
    const publicUrl = () => `https://${host}`;
    const publish = smpPublisher({
      signer: credentialOf(peerSmp),
      certificate,
      description: "",
      publicUrl,
      capabilitiesOf,
    });
    const store = async ({ envelope }) => provider.received.push(envelope) > 0;
    hosts.set(host, async ({ pathname }, { content, signal }) => {
      if (!content) {
        const [participant, , documentType] = pathname.split("/").slice(2).map(decodeURIComponent);
        return new Response(await publish({ participant, documentType }));
      }
      provider.requests++;
      return provider.answer(async () => {
        const { body, contentType } = await receiveMessage(content, keys, {
          capabilitiesOf: provider.capabilitiesOf,
          store,
        });
        return new Response(body, { headers: { "content-type": contentType } });
      }, signal);
    });
    for (const id of participantIds) dns.set(await dnsNameOf(id), `https://${host}/smp`);
    return provider;
  };

  /** As the gateway onboards and releases. */
  const setServed = (participantId, isServed) => {
    state.tenants[isServed ? "add" : "delete"](participantId);
    const about = { tenantId: "acme", subject: participantId, ...caller };
    const type = isServed ? "participant.registered" : "participant.released";
    return platform.publish(newEvent(type, about, { participantId, registration: 1 }));
  };

  const stop = () => platform.stop().then(sml.stop);
  return Object.assign(state, { ...platform, ask, aProvider, setServed, sml, revoked, formerOwn, nextSmp, stop });
}

async function dnsNameOf(participantId) {
  let asked = "";
  const resolve = async (name) => {
    asked = name;
    return [];
  };
  await reachOf({ zone: ZONE, resolve }).smpOf(participantId);
  return asked;
}
