import { Command } from "commander";

export function startCommand(): Command {
  return new Command("start")
    .description("Run every service in one process, against the sandbox")
    .option("--demo", "fill the sandbox with a few months of made-up documents")
    .action(start);
}

async function start({ demo }: { demo?: boolean }): Promise<void> {
  const [{ startLocal }, { welcome }, { stopOnSignal }] = await Promise.all([
    import("../local/start-local.ts"),
    import("../local/welcome.ts"),
    import("../signals.ts"),
  ]);
  // The demo's buyers are made up, so a stand-in must receive for them.
  const starting = startLocal(demo ? { FALAJ_SANDBOX_STRANGERS: "accept", ...process.env } : process.env);
  stopOnSignal(async () => (await starting).stop());
  const local = await starting;
  if (demo) {
    const { fillSandbox } = await import("../demo/fill-sandbox.ts");
    const { quietly } = await import("../local/quietly.ts");
    console.error("Filling the sandbox...");
    await quietly(local.log, () => fillSandbox(local.credentials)).catch(async (error: unknown) => {
      await local.stop();
      throw error;
    });
  }
  console.log(await welcome(local));
}
