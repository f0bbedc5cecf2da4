import { Command } from "commander";
import { type ApiOptions, withApiOptions } from "../api/options.ts";

export function statusCommand(): Command {
  const command = new Command("status")
    .description("Show how far a document has come, or list the latest documents")
    .argument("[id]", "its integrationId: for an invoice that you sent, its number");
  return withApiOptions(command).action(async (id: string | undefined, options: ApiOptions) => {
    const { status } = await import("../api/status.ts");
    process.exitCode = await status(id, options);
  });
}
