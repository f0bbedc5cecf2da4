import { Command } from "commander";
import { withFileOptions } from "../files/options.ts";
import type { ValidateOptions } from "../files/validate.ts";

export function validateCommand(): Command {
  const command = new Command("validate")
    .description("Check invoices without a server: UBL, JSON, CSV or xlsx")
    .argument("[path...]", "files or folders; none, or -, for standard input")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", "\nExits with 0 if all are valid, 1 if any is invalid, and 2 if it could not check.");
  return withFileOptions(command).action(async (paths: string[], options: ValidateOptions) => {
    const { validate } = await import("../files/validate.ts");
    process.exitCode = await validate(paths, options);
  });
}
