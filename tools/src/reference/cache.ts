import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Shared by all checkouts, so each name in it must say what its content was made from. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "falaj", "tools");

/** Filled on first use and moved into place whole, so an interrupted or a parallel fill does no harm. */
export function cachedFolder(name: string, fill: (staging: string) => void): string {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  try {
    fill(staging);
    renameSync(staging, folder);
  } catch (error) {
    // No fault if another process finished first.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return folder;
}

/** The folder with the jars that a POM depends on. */
export function cachedJars(name: string, pom: string): string {
  return cachedFolder(name, (staging) => {
    // Two Mavens that may resume downloads would write to the same partial file.
    const options = ["--quiet", "--batch-mode", "-Daether.connector.resumeDownloads=false", "--file", pom];
    const goal = ["dependency:copy-dependencies", `-DoutputDirectory=${staging}`];
    execFileSync("mvn", [...options, ...goal], { stdio: "inherit" });
  });
}
