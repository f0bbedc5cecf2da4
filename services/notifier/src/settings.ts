import { networkSettings } from "@falaj/peppol";
import { type Environment, forms, readSettings, SettingsError, setting, type Values } from "@falaj/platform";

export const notifierSettings = {
  allowLoopback: setting(
    "FALAJ_CALLBACK_ALLOW_LOOPBACK",
    forms.flag,
    "Admits `http://127.0.0.1:<port>` as a callback target. Refused unless the network is the sandbox.",
    "0",
  ),
  firstRetryMs: setting(
    "FALAJ_CALLBACK_FIRST_RETRY_MS",
    forms.integer(0, 60_000),
    "The wait after a callback's first failed attempt. Each later wait is ten times the last.",
    "5000",
  ),
};

export function readNotifierSettings(env: Environment): Values<typeof notifierSettings> {
  const settings = readSettings(notifierSettings, env);
  if (settings.allowLoopback && readSettings(networkSettings, env).network !== "sandbox") {
    throw new SettingsError(`${notifierSettings.allowLoopback.name} may be set only when the network is the sandbox.`);
  }
  return settings;
}
