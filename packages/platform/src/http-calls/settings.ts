import { createPrivateKey, X509Certificate } from "node:crypto";
import { forms } from "../settings/forms.ts";
import { type Form, optional, setting } from "../settings/setting.ts";

/** Gives the text as it is, if `read` does not throw. */
function pem(expected: string, read: (text: string) => unknown): Form<string> {
  return {
    expected,
    parse: (text) => {
      try {
        read(text);
        return text;
      } catch {
        return undefined;
      }
    },
  };
}

// TLS itself passes over a broken certificate in silence, and then trusts nobody.
const certificates = pem("one or more certificates as PEM", (text) =>
  (text.match(/-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g) ?? [""]).map(
    (each) => new X509Certificate(each),
  ),
);

export const serviceTlsSettings = {
  cert: optional(
    setting(
      "FALAJ_SERVICE_TLS_CERT",
      certificates,
      "A deployed service's certificate, then its chain. With it, calls between services use TLS.",
    ),
  ),
  key: optional(
    setting("FALAJ_SERVICE_TLS_KEY", pem("a private key as PEM, with no passphrase", createPrivateKey), "Its key."),
  ),
  ca: optional(
    setting(
      "FALAJ_SERVICE_TLS_CA",
      certificates,
      "The only authorities that may vouch for another service. Without it, those that Node trusts.",
    ),
  ),
  port: setting("FALAJ_SERVICE_TLS_PORT", forms.port, "The port on which a service takes calls over TLS.", "8443"),
  allowsPlainCalls: setting(
    "FALAJ_SERVICE_PLAIN_CALLS",
    forms.flag,
    "Lets a service that has a certificate still make and take calls over plain HTTP, while you change over.",
    "0",
  ),
};
