import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { Falaj } from "./falaj.ts";

export interface LocalProcess {
  readonly falaj: Falaj;
  readonly dataDir: string;
  readonly pid: number;
  /** All that it has printed. */
  output(): string;
  /** Ends it and keeps its data. Gives the exit code. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
  /** Ends it and removes its data. */
  stop(): Promise<void>;
}

/** Runs the built `falaj start` on free ports. Give FALAJ_DATA_DIR to start again on earlier data. */
export async function startLocalProcess(
  settings: Record<string, string> = {},
  flags: string[] = [],
): Promise<LocalProcess> {
  const dataDir = settings.FALAJ_DATA_DIR ?? mkdtempSync(join(tmpdir(), "falaj-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(FALAJ_(?!CHROMIUM)|DATABASE_URL)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    FALAJ_DATA_DIR: dataDir,
    FALAJ_PORT: "0",
    FALAJ_OPS_PORT: "0",
    FALAJ_RATE_LIMIT: "0",
    FALAJ_CALLBACK_ALLOW_LOOPBACK: "1",
    ...settings,
  };
  const execArgv = ["--import", new URL("end-with-parent.mjs", import.meta.url).href];
  const child = fork(productPath("dist", "falaj.js"), ["start", ...flags], { env, execArgv, silent: true });
  const exited = once(child, "close");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk;
      if (chunk.includes("Falaj is running")) resolve();
      if (chunk.includes('"level":"error"'))
        process.stderr.write(`${chunk}`.replace(/^(?!.*"level":"error").*\n/gm, ""));
    };
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    exited.then(([code]) => reject(new Error(`falaj start ended with code ${code}:\n${output}`)));
  });

  const kill = async (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    falaj: await Falaj.at(join(dataDir, "credentials.json")),
    dataDir,
    pid: child.pid as number,
    output: () => output,
    kill,
    stop: async () => {
      await kill("SIGTERM");
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
