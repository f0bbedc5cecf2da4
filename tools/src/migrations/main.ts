import type { PGlite } from "@electric-sql/pglite";
import { Command } from "commander";
import { checkMigrations, newMigration, type Outcome } from "./commands.ts";
import { openScratchDatabase } from "./drift.ts";

async function run(command: (scratch: PGlite) => Promise<Outcome>): Promise<void> {
  const scratch = await openScratchDatabase();
  const { exitCode, message } = await command(scratch).catch((error: Error) => ({
    exitCode: 1,
    message: error.message,
  }));
  await scratch.close();
  (exitCode === 0 ? process.stdout : process.stderr).write(`${message}\n`);
  process.exitCode = exitCode;
}

const program = new Command("migrations");
program
  .command("new <folder> <name>")
  .description("write the migration that takes a folder's migrations to its Prisma schema")
  .action((folder: string, name: string) => run((scratch) => newMigration(scratch, folder, name, new Date())));
program
  .command("check")
  .description("fail if any Prisma schema and its migrations disagree")
  .action(() => run((scratch) => checkMigrations(scratch, ".")));
await program.parseAsync();
