import { type ServiceName, serviceNames } from "@falaj/contracts";
import { forms, type Setting, setting } from "@falaj/platform";

export const deployableNames: readonly ServiceName[] = [...serviceNames, "access-point", "sandbox"];

export const serviceSettings = {
  secret: setting("FALAJ_SERVICE_SECRET", forms.secret, "What deployed services show when they call each other."),
  host: setting(
    "FALAJ_SERVICE_HOST",
    forms.text,
    "The address of a deployed service's private listener: calls, `/ready` and `/metrics`. Never make it public.",
    "127.0.0.1",
  ),
  port: setting("FALAJ_SERVICE_PORT", forms.port, "The port of a deployed service's private listener.", "8082"),
};

export const keycloakSettings = {
  clientSecret: setting(
    "FALAJ_KEYCLOAK_SECRET",
    forms.secret,
    "The secret of the realm's `falaj-gateway` client, with which a deployed gateway manages clients and users.",
  ),
};

export const keycloakAdminSettings = {
  username: setting(
    "FALAJ_KEYCLOAK_ADMIN",
    forms.text,
    "For `falaj require-codes` alone: an administrator of Keycloak's master realm.",
    "admin",
  ),
  password: setting("FALAJ_KEYCLOAK_ADMIN_PASSWORD", forms.text, "Their password. Give it to no service."),
};

/** A process needs those of the services that it calls. */
export const addressSettings = Object.fromEntries(
  deployableNames.map((name) => [
    name,
    setting(
      // FALAJ_ACCESS_POINT_URL is phoss-ap's.
      name === "access-point" ? "FALAJ_ACCESS_POINT_SERVICE_URL" : `FALAJ_${name.toUpperCase()}_URL`,
      forms.listOf(forms.url),
      `The private listener of the ${name} service: a load balancer, or each replica.`,
    ),
  ]),
) as Record<ServiceName, Setting<string[]>>;
