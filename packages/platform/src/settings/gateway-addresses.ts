import { forms } from "./forms.ts";
import { optional, setting } from "./setting.ts";

/** Those of the gateway's settings that the command line reads too. */
export const gatewayAddresses = {
  port: setting("FALAJ_PORT", forms.port, "The port of the public API.", "8080"),
  opsPort: setting("FALAJ_OPS_PORT", forms.port, "The port of the ops listener.", "8081"),
  issuer: setting("FALAJ_ISSUER", forms.url, "The `iss` of tokens: the realm's public URL. Local mode sets it."),
  realmUrl: optional(
    setting("FALAJ_REALM_URL", forms.url, "Where the gateway itself reaches the realm, if not at the issuer's URL."),
  ),
  audience: setting("FALAJ_AUDIENCE", forms.text, "The `aud` that tokens must carry.", "falaj-api"),
};
