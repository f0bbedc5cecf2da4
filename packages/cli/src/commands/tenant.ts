import { Command } from "commander";
import type { Onboarded } from "../ops/onboard.ts";

interface Options {
  readonly name: string;
  readonly admin: string;
  readonly trn?: string;
  readonly tin?: string;
  readonly migrationKey?: string;
  readonly profile?: string;
  readonly json?: boolean;
}

const NEEDS_CLIENT =
  "For `falaj send`, the admin makes an API client in the console: see FALAJ_CLIENT_ID in `falaj send --help`.";

const NEEDS_PROFILE =
  "A spreadsheet, or an invoice that names no seller, needs the company profile. The admin saves it in the console.";

export function tenantCommand(): Command {
  const tenant = new Command("tenant").description("Onboard tenants, as an operator");
  tenant
    .command("create")
    .description("Make a tenant, its participant and its first admin. Run it again to finish after a failure")
    .argument("<id>", "the tenant's id: up to 64 letters, digits, - and _")
    .requiredOption("--name <name>", "the business's name")
    .requiredOption("--admin <username>", "the first admin, such as an email address")
    .option("--trn <trn>", "the 15-digit TRN, whose first ten digits are the participant")
    .option("--tin <tin>", "the 10-digit TIN, for a member of a VAT group or a business without a TRN")
    .option("--migration-key <key>", "from the provider that the business leaves, if Falaj is its own SMP")
    .option("--profile <file>", "in local mode: the company profile, which is the seller of spreadsheets")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nIn local mode it signs in from credentials.json, and keeps a machine client for\n`falaj send --tenant`. Otherwise set FALAJ_OPS_URL,\nand FALAJ_ISSUER to sign in with a browser or FALAJ_OPS_TOKEN to give a token.",
    )
    .action(create);
  return tenant;
}

async function create(id: string, options: Options, command: Command): Promise<void> {
  const { name, admin, trn, tin, migrationKey, json } = options;
  if (trn !== undefined && !/^\d{15}$/.test(trn)) command.error("--trn must be exactly 15 digits.");
  const digits = tin ?? trn?.slice(0, 10) ?? command.error("Give --trn or --tin.");
  if (!/^\d{10}$/.test(digits)) command.error("--tin must be exactly 10 digits.");

  const [{ connectAsOperator }, { onboard }, { localSetUp }] = await Promise.all([
    import("../ops/connect.ts"),
    import("../ops/onboard.ts"),
    import("../ops/local-set-up.ts"),
  ]);
  const setUp = await localSetUp(process.env, options.profile);
  const ops = await connectAsOperator(process.env);
  const onboarded = await onboard(ops, { id, name, participantId: `0235:${digits}`, trn, admin, migrationKey });
  console.log(json ? JSON.stringify(onboarded, null, 2) : describe(onboarded));
  // After the password is printed, so that no failure here loses it.
  await setUp?.(onboarded);
  const next = setUp ? `To submit as this tenant: falaj send --tenant ${id} <file>` : NEEDS_CLIENT;
  if (!json) console.log(["", next, ...(options.profile ? [] : [NEEDS_PROFILE])].join("\n"));
}

function describe({ id, participantId, admin, ...publication }: Onboarded): string {
  return [
    `Tenant       ${id}`,
    `Participant  ${participantId}`,
    `Admin        ${admin.username}`,
    `Password     ${admin.password}  (shown this once)`,
    "",
    describePublication(publication),
  ].join("\n");
}

function describePublication({ published, network }: Pick<Onboarded, "published" | "network">): string {
  const where = network === "sandbox" ? "the sandbox network" : "Peppol";
  if (published === null)
    return `The look-up gave no answer, so it is not known whether the participant is published on ${where}.`;
  if (published) return `The participant is published on ${where}.`;
  return `The participant is not published on ${where} yet, and cannot receive documents until it is. Falaj's own SMP takes a few minutes, and GET /ops/peppol shows a refusal. In another SMP you publish it yourself.`;
}
