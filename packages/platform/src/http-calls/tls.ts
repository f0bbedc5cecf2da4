import { createPrivateKey, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import { messageOf } from "../outage.ts";
import { type Environment, readSettings, type Setting, SettingsError } from "../settings/setting.ts";
import { serviceTlsSettings as declared } from "./settings.ts";

export interface ServiceTls {
  /** Without it, the service has no TLS listener. */
  readonly own?: { readonly cert: string; readonly key: string; readonly port: number; readonly expiresAt: Date };
  readonly ca?: string | undefined;
  readonly refusesPlainCalls?: boolean;
}

/** Stops the start for whatever would fail every call. `addresses` are the settings that name the other services. */
export function readServiceTls(
  env: Environment,
  addresses: readonly Setting<string[]>[],
  now = new Date(),
): ServiceTls {
  const { cert, key, ca, port, allowsPlainCalls } = readSettings(declared, env);
  if (!cert && !key) return { ca };
  if (!cert || !key) throw new SettingsError(`${declared.cert.name} and ${declared.key.name} must be set together.`);
  const expiresAt = checkedExpiry(cert, key, now);

  const plain = addresses.filter((address) =>
    readSettings({ urls: { ...address, required: false } }, env).urls?.some((url) => url.startsWith("http:")),
  );
  if (plain.length > 0 && !allowsPlainCalls) {
    const names = plain.map(({ name }) => name).join(", ");
    const cure = `While you change over, set ${declared.allowsPlainCalls.name}=1.`;
    throw new SettingsError(`With ${declared.cert.name}, these must be https URLs: ${names}. ${cure}`);
  }
  return { own: { cert, key, port, expiresAt }, ca, refusesPlainCalls: !allowsPlainCalls };
}

function checkedExpiry(cert: string, key: string, now: Date): Date {
  const certificate = new X509Certificate(cert);
  if (!certificate.checkPrivateKey(createPrivateKey(key))) {
    throw new SettingsError(`${declared.key.name} is not the key of the first certificate in ${declared.cert.name}.`);
  }
  const [from, to] = [new Date(certificate.validFrom), new Date(certificate.validTo)];
  if (now < from || now > to) {
    throw new SettingsError(`${declared.cert.name} is valid only from ${from.toISOString()} to ${to.toISOString()}.`);
  }
  try {
    createSecureContext({ cert, key });
  } catch (cause) {
    throw new SettingsError(`${declared.cert.name} cannot be used: ${messageOf(cause)}.`, { cause });
  }
  return to;
}
