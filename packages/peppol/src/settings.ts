import { networks } from "@falaj/contracts";
import { forms, optional, setting } from "@falaj/platform";
import { isOnLoopback } from "./lookup/loopback.ts";

const provider = forms.matching(/^0242:\d{6}(-[\w.~-]+)?$/, "a Peppol service provider id, such as 0242:000123");
const secrets = forms.listOf(forms.secret);
const rotation = "To rotate it, put the new secret first and keep the old one until every sender has changed.";

export const networkSettings = {
  network: setting(
    "FALAJ_NETWORK",
    forms.oneOf(...networks),
    "Where documents go: to the sandbox, or to Peppol through an access point. A database stays on one network. Local mode defaults to the sandbox.",
  ),
};

/** Read only when the network is `peppol`. */
export const peppolSettings = {
  providerId: setting(
    "FALAJ_PROVIDER_ID",
    provider,
    "Your own id as a Peppol service provider. Where `FALAJ_AS4_CERT` is set, it defaults to that certificate's.",
  ),
  taxAuthorityId: setting("FALAJ_TAX_AUTHORITY_ID", provider, "The address that tax reports go to."),
};

export const accessPointSettings = {
  url: optional(
    setting("FALAJ_ACCESS_POINT_URL", forms.url, "The address of phoss-ap. Without it, Falaj is its own access point."),
  ),
  token: setting("FALAJ_ACCESS_POINT_TOKEN", forms.text, "The value of phoss-ap's `phase4.api.requiredtoken`."),
  longestRequestMs: setting(
    "FALAJ_ACCESS_POINT_LONGEST_REQUEST_MS",
    forms.integer(1000),
    "How long the access point must not have known a transmission before it is sent again.",
    "300000",
  ),
};

export const lookupSettings = {
  zone: setting(
    "FALAJ_SML_ZONE",
    forms.text,
    "The DNS zone of Peppol's participants, which also tells the live network from a test one. The test network's is `participant.sml.test.tech.peppol.org`.",
    "participant.sml.prod.tech.peppol.org",
  ),
  testSmp: optional(
    setting(
      "FALAJ_PEPPOL_TEST_SMP",
      {
        expected: "an http URL on 127.0.0.1",
        parse: (value) => (isOnLoopback(value) ? forms.url.parse(value) : undefined),
      },
      "For a private test network: the one SMP, asked in place of DNS. Only loopback is reached, and neither the SML nor revocation is asked.",
    ),
  ),
};

const pem = forms.matching(/-----BEGIN /, "the text of a PEM file (give its path in the setting that ends in _FILE)");
const rollover = "During a rollover it holds two, the one in use first.";

/** Read by Falaj's own access point. */
export const keySettings = {
  as4Key: setting("FALAJ_AS4_KEY", pem, "The access point's private key. During a rollover it holds two."),
  as4Cert: setting("FALAJ_AS4_CERT", pem, `The access point's certificate. ${rollover}`),
  as4Trust: setting("FALAJ_AS4_TRUST", pem, "The CA that issues access points' certificates, and its root."),
  smpKey: optional(setting("FALAJ_SMP_KEY", pem, "The SMP's private key. Without it, Falaj publishes nothing.")),
  smpCert: optional(setting("FALAJ_SMP_CERT", pem, `The SMP's certificate. ${rollover}`)),
  smpTrust: setting("FALAJ_SMP_TRUST", pem, "The CA that issues SMPs' certificates, and its root."),
};

export const webhookSecrets = {
  inbound: setting("FALAJ_WEBHOOK_SECRET_INBOUND", secrets, `Signs \`/inbound/webhook\`. ${rotation}`),
  receipt: setting("FALAJ_WEBHOOK_SECRET_RECEIPT", secrets, `Signs \`/outbound/receipt/webhook\`. ${rotation}`),
  mls: setting("FALAJ_WEBHOOK_SECRET_MLS", secrets, `Signs \`/reporting/mls/webhook\`. ${rotation}`),
};

export const bridgeSettings = {
  host: setting("FALAJ_BRIDGE_HOST", forms.text, "The address that the bridge listens on.", "127.0.0.1"),
  port: setting("FALAJ_BRIDGE_PORT", forms.port, "The port that the bridge listens on.", "8090"),
  token: setting("FALAJ_BRIDGE_TOKEN", forms.secret, "What the access point must send to the bridge in `X-Token`."),
  gatewayUrl: setting("FALAJ_BRIDGE_GATEWAY_URL", forms.url, "The gateway that the bridge forwards to."),
};
