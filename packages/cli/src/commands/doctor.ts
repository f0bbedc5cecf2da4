import { Command } from "commander";
import { paintFor, printJson } from "../terminal/text.ts";

const COLOURS = { ok: "green", note: "yellow", problem: "red" } as const;

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("Check this machine, and the Falaj that it talks to. Exits with 1 on a problem")
    .option("--json", "print the checks as JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const { examine } = await import("../doctor/examine.ts");
      const checks = await examine(process.env);
      const paint = paintFor(process.stdout);
      const width = Math.max(11, ...checks.map(({ subject }) => subject.length)) + 2;
      if (json) printJson({ checks });
      else
        for (const { state, subject, message } of checks)
          console.log(`${paint(COLOURS[state], state.padEnd(8))}${subject.padEnd(width)}${message}`);
      process.exitCode = checks.some(({ state }) => state === "problem") ? 1 : 0;
    });
}
