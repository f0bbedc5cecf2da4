import { Command } from "commander";
import { withApiOptions } from "../api/options.ts";
import type { SendOptions } from "../api/send.ts";
import { withConventions } from "../files/options.ts";

export function sendCommand(): Command {
  const command = new Command("send")
    .description("Submit invoices to a running Falaj. Sending the same again is safe")
    .argument("[path...]", "files or folders; none, or -, for standard input");
  withApiOptions(command)
    .optionsGroup("For spreadsheets:")
    .option("--mapping <name>", "a mapping that the tenant has saved");
  return withConventions(command).action(async (paths: string[], options: SendOptions) => {
    const { send } = await import("../api/send.ts");
    process.exitCode = await send(paths, options);
  });
}
