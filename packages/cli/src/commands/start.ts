import { Command } from "commander";

export function startCommand(): Command {
  return new Command("start").description("run every service in one process, against the sandbox").action(async () => {
    const [{ startLocal }, { welcome }, { stopOnSignal }] = await Promise.all([
      import("../local/start-local.ts"),
      import("../local/welcome.ts"),
      import("../signals.ts"),
    ]);
    const starting = startLocal(process.env);
    stopOnSignal(async () => (await starting).stop());
    console.log(welcome(await starting));
  });
}
