import type { FileQuery } from "@falaj/contracts/files";
import { type RulePackId, rulePackIds } from "@falaj/invoice/rule-packs";
import { type Command, Option } from "commander";

export type Conventions = Omit<FileQuery, "mapping">;

export interface FileOptions extends Conventions {
  readonly rulePack?: RulePackId;
  // The names of files, which stand in for what a tenant has saved.
  readonly profile?: string;
  readonly mapping?: string;
  readonly partners?: string;
  readonly products?: string;
}

export function conventionsIn({ preset, sheet, encoding, dateOrder, decimalMark }: Conventions): Conventions {
  return { preset, sheet, encoding, dateOrder, decimalMark };
}

export function withConventions(command: Command): Command {
  return command
    .option("--preset <id>", "an ERP's layout, such as zoho-books, tally or odoo")
    .option("--sheet <name>", "a workbook's sheet, by name or from 1")
    .option("--encoding <name>", "a CSV file's encoding, such as windows-1256")
    .addOption(new Option("--date-order <order>", "how to read 03/04/26").choices(["dmy", "mdy", "ymd"]))
    .addOption(new Option("--decimal-mark <mark>", "how to read 1,250").choices(["point", "comma"]));
}

export function withFileOptions(command: Command): Command {
  return withConventions(
    command
      .addOption(new Option("--rule-pack <id>", "by default FALAJ_RULEPACK, or else the newest").choices(rulePackIds))
      .optionsGroup("For spreadsheets:")
      .option("--profile <file>", "the seller, as PUT /profile takes it")
      .option("--mapping <file>", "your layout, as PUT /csv-mappings/{name} takes it")
      .option("--partners <file>", "buyers that fill blank cells: a spreadsheet, or JSON as GET /partners gives it")
      .option("--products <file>", "items that fill blank cells: a spreadsheet, or JSON as GET /products gives it"),
  );
}
