import type { ServiceName } from "@falaj/contracts";
import { Command } from "commander";

export function serveCommand(): Command {
  return new Command("serve")
    .description("Run one service of a deployment, on PostgreSQL, Kafka, Keycloak and clamd")
    .argument("<service>", "gateway, validator, ledger, reporting, inbound, audit, notifier, access-point or sandbox")
    .action(serve);
}

async function serve(name: ServiceName, _options: object, command: Command): Promise<void> {
  const [{ runService }, { deployableNames }, { stopOnSignal }] = await Promise.all([
    import("../deployed/run-service.ts"),
    import("../deployed/settings.ts"),
    import("../signals.ts"),
  ]);
  if (!deployableNames.includes(name)) {
    command.error(`There is no service "${name}". Choose from ${deployableNames.join(", ")}.`, { exitCode: 2 });
  }
  const starting = runService(name, process.env);
  stopOnSignal(async () => (await starting).stop());
  await starting;
}
