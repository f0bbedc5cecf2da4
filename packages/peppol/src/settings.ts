import { networks } from "@falaj/contracts";
import { forms, setting } from "@falaj/platform";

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
  providerId: setting("FALAJ_PROVIDER_ID", provider, "Your own id as a Peppol service provider."),
  taxAuthorityId: setting("FALAJ_TAX_AUTHORITY_ID", provider, "The address that tax reports go to."),
};

export const accessPointSettings = {
  url: setting("FALAJ_ACCESS_POINT_URL", forms.url, "The address of phoss-ap, when the network is `peppol`."),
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
