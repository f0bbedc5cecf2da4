#!/usr/bin/env node
import { Command } from "commander";
import { bridgeCommand } from "./commands/bridge.ts";
import { evidenceCommand } from "./commands/evidence.ts";
import { installBrowserCommand } from "./commands/install-browser.ts";
import { rulepackCommand } from "./commands/rulepack.ts";
import { secretsCommand } from "./commands/secrets.ts";
import { serveCommand } from "./commands/serve.ts";
import { startCommand } from "./commands/start.ts";
import { tenantCommand } from "./commands/tenant.ts";

// A command loads what it needs only when it runs, so that none pays for another's libraries.
const commands = [
  startCommand(),
  serveCommand(),
  secretsCommand(),

  tenantCommand(),
  evidenceCommand(),
  rulepackCommand(),
  bridgeCommand(),
  installBrowserCommand(),
];

const program = new Command("falaj").description("An open gateway for UAE electronic invoicing (Peppol PINT-AE)");
for (const command of commands) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.FALAJ_LOG_LEVEL === "debug" || !(error instanceof Error) ? error : error.message);
  process.exit(2);
}
