import { Command } from "commander";

export function testNetworkCommand(): Command {
  return new Command("test-network")
    .description("Run a private Peppol network on this machine, for two installations to trade over real AS4")
    .argument("[folder]", "gets the test PKI, and each installation's settings and data", ".falaj-network")
    .option("--port <port>", "of the test SMP and the stand-in tax authority", "8070")
    .action(async (folder: string, { port }: { port: string }, command: Command) => {
      if (!/^\d{1,5}$/.test(port) || +port > 65_535) command.error("--port must be a port's number.", { exitCode: 2 });
      const [{ runTestNetwork }, { stopOnSignal }] = await Promise.all([
        import("../local/test-network.ts"),
        import("../signals.ts"),
      ]);
      const starting = runTestNetwork(folder, +port);
      stopOnSignal(async () => (await starting).stop());
      await starting;
    });
}
