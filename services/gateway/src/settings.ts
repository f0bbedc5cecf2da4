import { forms, gatewayAddresses, optional, setting } from "@falaj/platform";

export const gatewaySettings = {
  host: setting(
    "FALAJ_HOST",
    forms.text,
    "The address of the public API. Local mode always uses loopback.",
    "127.0.0.1",
  ),
  port: gatewayAddresses.port,
  opsHost: setting("FALAJ_OPS_HOST", forms.text, "The address of the ops listener.", "127.0.0.1"),
  opsPort: gatewayAddresses.opsPort,
  tlsCertificate: optional(setting("FALAJ_TLS_CERT", forms.text, "The public API's certificate chain, as PEM.")),
  tlsKey: optional(setting("FALAJ_TLS_KEY", forms.text, "Its private key, as PEM.")),
  behindTlsProxy: setting(
    "FALAJ_BEHIND_TLS_PROXY",
    forms.flag,
    "Says that a proxy ends TLS, so that plain HTTP may be served beyond loopback.",
    "0",
  ),
  issuer: gatewayAddresses.issuer,
  realmUrl: gatewayAddresses.realmUrl,
  audience: gatewayAddresses.audience,
  rateLimit: setting(
    "FALAJ_RATE_LIMIT",
    forms.integer(0),
    "Requests a second for each client, on each gateway. 0 turns the limit off.",
    "200",
  ),
  requestSeconds: setting(
    "FALAJ_REQUEST_SECONDS",
    forms.integer(1),
    "How long a request may take to arrive, and how long an answer may wait for a client that has stopped reading.",
    "30",
  ),
  asyncGiveUpSeconds: setting(
    "FALAJ_ASYNC_GIVE_UP_SECONDS",
    forms.integer(1),
    "How long an async job waits out an outage before it is `failed`.",
    "3600",
  ),
};
