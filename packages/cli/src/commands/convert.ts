import { Command, Option } from "commander";
import type { ConvertOptions } from "../files/convert.ts";
import { withFileOptions } from "../files/options.ts";

export function convertCommand(): Command {
  const command = new Command("convert")
    .description("Turn JSON into UBL, and UBL or a spreadsheet into JSON, without a server")
    .argument("<file>", "or - for standard input")
    .addOption(new Option("--to <format>", "by default ubl for JSON, and json for the rest").choices(["json", "ubl"]))
    .option("--out <folder>", "write a file for each invoice there, and not to standard output");
  return withFileOptions(command).action(async (path: string, options: ConvertOptions) => {
    const { convert } = await import("../files/convert.ts");
    process.exitCode = await convert(path, options);
  });
}
