import { generatePassword } from "@falaj/identity";
import { newSecret } from "@falaj/platform";
import type { Credentials } from "./credentials.ts";
import type { DataFolder } from "./data-folder.ts";

export interface Secrets extends Pick<Credentials, "operator" | "webhookSecrets"> {
  readonly encryptionKey: string;
}

const SECRETS_FILE = "secrets.json";

/** Made at the first start, and stored before anything depends on them. */
export function secretsOf(folder: DataFolder): Secrets {
  const stored = folder.readJson<Secrets>(SECRETS_FILE);
  if (stored) return stored;
  const secrets: Secrets = {
    encryptionKey: newSecret(),
    operator: { username: "operator", password: generatePassword() },
    webhookSecrets: { inbound: newSecret(), receipt: newSecret(), mls: newSecret() },
  };
  folder.writeJson(SECRETS_FILE, secrets);
  return secrets;
}
