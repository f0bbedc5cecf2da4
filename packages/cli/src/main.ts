#!/usr/bin/env node
import { productVersion } from "@falaj/platform/files";
import { Command, CommanderError } from "commander";
import { backupCommand, restoreCommand } from "./commands/backup.ts";
import { bridgeCommand } from "./commands/bridge.ts";
import { carryCommand } from "./commands/carry.ts";
import { convertCommand } from "./commands/convert.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { evidenceCommand } from "./commands/evidence.ts";
import { installBrowserCommand } from "./commands/install-browser.ts";
import { requireCodesCommand } from "./commands/require-codes.ts";
import { rulepackCommand } from "./commands/rulepack.ts";
import { secretsCommand } from "./commands/secrets.ts";
import { sendCommand } from "./commands/send.ts";
import { serveCommand } from "./commands/serve.ts";
import { startCommand } from "./commands/start.ts";
import { statusCommand } from "./commands/status.ts";
import { tenantCommand } from "./commands/tenant.ts";
import { testNetworkCommand } from "./commands/test-network.ts";
import { validateCommand } from "./commands/validate.ts";
import { failureText } from "./terminal/failure.ts";

// A command loads what it needs only when it runs, so that none pays for another's libraries.
const commands = [
  startCommand(),
  validateCommand(),
  convertCommand(),
  sendCommand(),
  statusCommand(),
  doctorCommand(),
  serveCommand(),
  secretsCommand(),
  requireCodesCommand(),
  backupCommand(),
  restoreCommand(),
  carryCommand(),
  tenantCommand(),
  evidenceCommand(),
  rulepackCommand(),
  testNetworkCommand(),
  bridgeCommand(),
  installBrowserCommand(),
];

const program = new Command("falaj")
  .description("An open gateway for UAE electronic invoicing (Peppol PINT-AE)")
  .version(productVersion())
  .option("--settings <file>", "a file of NAME=value lines, for the settings that the environment lacks")
  .on("option:settings", (file: string) => process.loadEnvFile(file));
for (const command of commands) program.addCommand(command);

/** Commander would exit with 1, which here means "invalid". */
function throwOnMisuse(command: Command): void {
  command.exitOverride().commands.forEach(throwOnMisuse);
}
throwOnMisuse(program);

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  console.error(process.env.FALAJ_LOG_LEVEL === "debug" || !(error instanceof Error) ? error : failureText(error));
  process.exit(2);
}
