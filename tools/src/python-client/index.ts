import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { pythonWith } from "../as4-peers/install.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));

export const READ_EVERYTHING = join(HERE, "read_everything.py");

/** Runs the Python that has the generator and what its clients need. Gives all that it printed, or rejects. */
export async function runPython(args: readonly string[], env: Record<string, string> = {}): Promise<string> {
  const python = pythonWith("python-client", join(HERE, "requirements.txt"));
  // The generator formats its output with ruff, which it looks for on the path.
  const { stdout, stderr } = await promisify(execFile)(python, args, { env: { PATH: dirname(python), ...env } });
  return stdout + stderr;
}

/** Writes the package `falaj_client` into `folder`, with the generator's own settings. */
export function generateClient(contractUrl: string, folder: string): Promise<string> {
  const output = ["--meta", "none", "--output-path", join(folder, "falaj_client")];
  return runPython(["-m", "openapi_python_client", "generate", "--url", contractUrl, ...output]);
}
