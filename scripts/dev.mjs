// `npm run dev`: local mode, built and started again whenever a source file changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { stateOfSources } from "./sources.mjs";

// Node 20's recursive watch loses a file that an editor saves by renaming, and a look at all takes milliseconds.
const LOOK_MS = 500;

const startScript = fileURLToPath(new URL("start.mjs", import.meta.url));
let isEnding = false;
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => (isEnding = true));

while (!isEnding) {
  const started = stateOfSources();
  // In a process group of its own: Ctrl+C would reach it twice, and a build's programs must end with it.
  const product = spawn(process.execPath, [startScript, ...process.argv.slice(2)], {
    stdio: "inherit",
    detached: true,
  });
  const ended = once(product, "exit");
  ended.then(([code]) => code && console.error("Falaj has stopped. It starts again at the next change."));

  while (!isEnding && stateOfSources() === started) await sleep(LOOK_MS);
  if (!isEnding) console.error("\nA file has changed. Restarting; reload the console when Falaj is running.");
  if (product.exitCode === null && product.signalCode === null) process.kill(-product.pid, "SIGTERM");
  await ended;
}
