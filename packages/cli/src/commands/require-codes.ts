import { Command } from "commander";

export function requireCodesCommand(): Command {
  return new Command("require-codes")
    .description("Make an existing Keycloak realm require a one-time code of operators and tenant admins")
    .action(async () => {
      const { requireCodes } = await import("@falaj/identity");
      const { gatewayAddresses, readSettings } = await import("@falaj/platform");
      const { keycloakAdminSettings } = await import("../deployed/settings.ts");
      const settings = readSettings({ ...gatewayAddresses, ...keycloakAdminSettings }, process.env);
      const { issuer, realmUrl = issuer, username, password } = settings;
      console.log(
        (await requireCodes(realmUrl, { username, password }))
          ? "Operators and tenant admins set up a one-time code at their next sign-in. The password grant is closed."
          : "The realm requires one-time codes already. Nothing was changed.",
      );
    });
}
