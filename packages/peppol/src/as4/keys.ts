import type { AccessPointKeys } from "@falaj/as4";
import { type Credential, commonNameOf, type Download, readCredentials, type Trust, trustIn } from "@falaj/as4/pki";
import { type Environment, messageOf, readSettings, type Setting, SettingsError } from "@falaj/platform";
import type { Reach } from "../lookup/reach.ts";
import { keySettings } from "../settings.ts";

export interface ProviderKeys {
  readonly seatId: string;
  readonly accessPoint: AccessPointKeys;
  /** No credentials, for a provider who uses another SMP. */
  readonly smp: { readonly credentials: readonly Credential[]; readonly trust: Trust };
}

const AUTHORITY_DEADLINE_MS = 10_000;

export function readKeys(env: Environment, reach: Reach): ProviderKeys {
  const { as4Key, as4Cert, as4Trust, smpKey, smpCert, smpTrust } = readSettings(keySettings, env);
  const options = reach.isPrivate ? {} : { download: downloader(reach) };
  const credentials = reading([keySettings.as4Key, keySettings.as4Cert], () => readCredentials(as4Key, as4Cert));
  const seatId = commonNameOf(credentials[0].certificate);
  if (!seatId) throw new SettingsError(`The certificate in ${keySettings.as4Cert.name} must have one common name.`);
  return {
    seatId,
    accessPoint: { credentials, trust: reading([keySettings.as4Trust], () => trustIn(as4Trust, options)) },
    smp: {
      credentials: smpKey
        ? reading([keySettings.smpKey, keySettings.smpCert], () => readCredentials(smpKey, smpCert ?? ""))
        : [],
      trust: reading([keySettings.smpTrust], () => trustIn(smpTrust, options)),
    },
  };
}

function reading<Value>(settings: readonly Setting<unknown>[], read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new SettingsError(`${settings.map(({ name }) => name).join(" and ")}: ${messageOf(error)}`);
  }
}

function downloader(reach: Reach): Download {
  return async (url, query) => {
    const content = query && { contentType: query.type, body: query.body };
    const { status, body } = await reach.askAuthority(url, {
      content,
      signal: AbortSignal.timeout(AUTHORITY_DEADLINE_MS),
    });
    if (status !== 200) throw new Error(`${url.host} answered ${status}.`);
    return body;
  };
}
