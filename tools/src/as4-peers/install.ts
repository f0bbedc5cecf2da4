import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cachedFolder, cachedJars } from "../reference/cache.ts";

export const HERE = fileURLToPath(new URL(".", import.meta.url));

/** Fetches phase4 and compiles the harness on first use. */
export function phase4ClassPath(): string {
  const pom = join(HERE, "pom.xml");
  const jars = join(cachedJars(`phase4-jars-${digestOf([pom])}`, pom), "*");
  const sources = readdirSync(join(HERE, "java")).map((name) => join(HERE, "java", name));
  const classes = cachedFolder(`phase4-classes-${digestOf([pom, ...sources])}`, (staging) => {
    execFileSync("javac", ["--release", "17", "-cp", jars, "-d", staging, ...sources], { stdio: "inherit" });
  });
  return [classes, jars].join(delimiter);
}

export function pythonProgram(): string {
  return pythonWith("python-as4", join(HERE, "requirements.txt"));
}

/** Makes a virtual environment with these requirements on first use. */
export function pythonWith(name: string, requirements: string): string {
  const environment = cachedFolder(`${name}-${digestOf([requirements])}`, (staging) => {
    execFileSync("python3", ["-m", "venv", staging], { stdio: "inherit" });
    const install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", requirements];
    execFileSync(join(staging, "bin/python"), install, { stdio: "inherit" });
  });
  return join(environment, "bin/python");
}

/** Part of a cache folder's name, so that an edit never meets a stale build. */
function digestOf(files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}
