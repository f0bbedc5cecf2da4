import { Command } from "commander";

export function secretsCommand(): Command {
  return new Command("secrets")
    .description("Make a deployment's secrets and database roles, keeping those that exist")
    .argument("<folder>", "gets a folder for each service, with a file for each of its secret settings")
    .requiredOption("--database <url>", "where the services reach PostgreSQL, such as postgresql://db:5432/falaj")
    .action(async (folder: string, { database }: { database: string }, command: Command) => {
      if (!/^postgres(ql)?:\/\/[^/]/.test(database) || !URL.canParse(database)) {
        command.error("--database must be a postgresql:// URL with a host.", { exitCode: 2 });
      }
      const { writeSecrets } = await import("../deployed/secrets.ts");
      writeSecrets(folder, new URL(database));
      console.log(
        `The secrets are in ${folder}. Have a superuser run postgres/roles.sql, on a new database and after an upgrade.`,
      );
    });
}
