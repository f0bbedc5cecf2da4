import { Command } from "commander";

export function bridgeCommand(): Command {
  return new Command("bridge")
    .description("Sign what a phoss-ap access point forwards, and pass it to the gateway's webhooks")
    .action(runBridge);
}

async function runBridge(): Promise<void> {
  const { createLogger, processSettings, readSettings } = await import("@falaj/platform");
  const { startBridge } = await import("@falaj/peppol/bridge");
  const log = createLogger(readSettings(processSettings, process.env).logLevel);
  const bridge = await startBridge(process.env, log);
  log.info({ url: bridge.url }, "the bridge is listening");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void bridge.stop());
}
