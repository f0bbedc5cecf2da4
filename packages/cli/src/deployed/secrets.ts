import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ServiceName } from "@falaj/contracts";
import { webhookSecrets } from "@falaj/peppol";
import { databaseSettings, newSecret, vaultSettings } from "@falaj/platform";
import { roleOf, rolesScript } from "./database-roles.ts";
import { deployableNames, keycloakSettings, serviceSettings } from "./settings.ts";

type Holder = ServiceName | "postgres" | "keycloak";

/** Each secret, and who must know it. */
const sharedSecrets: readonly (readonly [name: string, holders: readonly Holder[]])[] = [
  [serviceSettings.secret.name, deployableNames],
  [vaultSettings.encryptionKeys.name, ["notifier"]],
  [vaultSettings.encryptionKeys.name, ["audit"]],
  ...Object.values(webhookSecrets).map(({ name }) => [name, ["inbound", "access-point", "sandbox"]] as const),
  [keycloakSettings.clientSecret.name, ["gateway", "keycloak"]],
  ["FALAJ_OPERATOR_PASSWORD", ["keycloak"]],
  ["KC_BOOTSTRAP_ADMIN_PASSWORD", ["keycloak"]],
  ["KC_DB_PASSWORD", ["keycloak", "postgres"]],
  ["POSTGRES_PASSWORD", ["postgres"]],
];

/**
 * Writes `<folder>/<holder>/<SETTING>` for every secret of a deployment, and `postgres/roles.sql`. A secret that
 * exists is kept, so this may run at every start. `database` is a URL without a user.
 */
export function writeSecrets(folder: string, database: URL): void {
  // Only the outer folder is private: an inner one is mounted for a container that runs as another user.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, holders] of sharedSecrets) {
    keepOrWrite(
      holders.map((holder) => join(folder, holder, name)),
      newSecret(),
    );
  }
  const passwords = deployableNames.map((service) => {
    const url = Object.assign(new URL(database), { username: roleOf(service), password: newSecret() });
    const kept = keepOrWrite([join(folder, service, databaseSettings.url.name)], url.href);
    return [service, decodeURIComponent(new URL(kept).password)] as const;
  });
  // Written anew, since a later release may have more services.
  write(join(folder, "postgres", "roles.sql"), rolesScript(new Map(passwords)));
}

function keepOrWrite(files: readonly string[], fresh: string): string {
  const existing = files.find((file) => existsSync(file));
  const value = existing ? readFileSync(existing, "utf8") : fresh;
  for (const file of files.filter((each) => !existsSync(each))) write(file, value);
  return value;
}

function write(file: string, value: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, value, { flush: true });
  renameSync(`${file}.new`, file);
}
