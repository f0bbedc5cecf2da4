import { Command } from "commander";

const modes = "\nWith DATABASE_URL it is PostgreSQL's, as a superuser. Without it, local mode's in FALAJ_DATA_DIR.";

export function backupCommand(): Command {
  return new Command("backup")
    .description("Copy all data, as of one moment, into a new folder")
    .argument("<folder>", "which must not exist yet")
    .addHelpText("after", modes)
    .action(async (folder: string) => {
      const { backUp } = await import("../backup/back-up.ts");
      const { database, hasDataFolder } = await backUp(folder, process.env);
      console.log(`Backed up the ${database} database to ${folder}.`);
      console.log(
        hasDataFolder
          ? "The backup holds local mode's keys and passwords. Keep it as private as the data folder."
          : "It holds no keys. Keep the services' secrets (FALAJ_ENCRYPTION_KEY above all) and Keycloak's database with it.",
      );
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("Put a backup into an empty data folder or database, with sending paused")
    .argument("<folder>", "made by falaj backup")
    .addHelpText("after", modes)
    .action(async (folder: string) => {
      const { restore } = await import("../backup/restore.ts");
      const { takenAt } = await restore(folder, process.env);
      console.log(`Restored the backup of ${takenAt}. Sending is paused.`);
      console.log("Make sure that the old system is stopped, and start this one. Then, as an operator,");
      console.log(
        'PUT {"paused": false} to /ops/dispatch. What the backup holds as unsent is polled before it is sent.',
      );
      console.log("Number series give no numbers until you confirm their last ones: see GET /ops/number-series.");
    });
}
