import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { productPath } from "@falaj/platform";

const VERSION = "4.32.5";

/** Gives the program's path. It needs Python 3.10 or later, with `venv`. */
export function installSchemathesis(): string {
  const folder = productPath(".cache", `schemathesis-${VERSION}`);
  const program = join(folder, "bin", "schemathesis");
  if (existsSync(program)) return program;
  execFileSync("python3", ["-m", "venv", folder], { stdio: "inherit" });
  execFileSync(join(folder, "bin", "pip"), ["install", "--quiet", `schemathesis==${VERSION}`], { stdio: "inherit" });
  return program;
}
