import { Command } from "commander";

const help = `
It writes to DATABASE_URL, on which Falaj must have started once. Documents, the audit chain, users,
API clients and callback targets stay behind. The demo tenants are carried only when they are named,
and without their made-up participants.`;

export function carryCommand(): Command {
  return new Command("carry")
    .description("Bring tenants, their master data and their mappings from a trial into another database")
    .argument("<trial>", "local mode's data folder, or the postgresql:// URL of the trial's database")
    .option("--tenant <id...>", "only these tenants; demo=acme gives one a new id")
    .addHelpText("after", help)
    .action(async (trial: string, { tenant = [] }: { tenant?: string[] }) => {
      const { carry } = await import("../backup/carry.ts");
      const carried = await carry(trial, tenant, process.env);
      for (const { id, name, counts } of carried) {
        const listed = Object.entries(counts ?? {}).map(([what, count]) => `${what} ${count}`);
        console.log(`${id} (${name}): ${counts ? listed.join(", ") : "already there, and left as it is"}`);
      }
      console.log(
        "Check each profile. Then give each tenant an admin: run `falaj tenant create` with its id and name.",
      );
    });
}
