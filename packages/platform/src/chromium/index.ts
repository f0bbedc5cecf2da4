import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export { chromiumSettings } from "./settings.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

const DOWNLOADS = join(homedir(), ".cache", "falaj", "browsers");

export type ChromiumSearch = { kind: "found"; path: string } | { kind: "missing"; advice: string };

/** A setting that names no program is reported, never passed over for another browser. */
export async function findChromium(setting?: string): Promise<ChromiumSearch> {
  if (setting) {
    if (isProgram(setting)) return { kind: "found", path: setting };
    return missing("FALAJ_CHROMIUM names no program that this service can run");
  }
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = [...onPath, ...APPLICATIONS].find(isProgram) ?? (await downloaded());
  return path ? { kind: "found", path } : missing("none was found");
}

/** Fetches Google's current headless Chrome to where `findChromium` looks last, and returns its path. */
export async function installChromium(): Promise<string> {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import("@puppeteer/browsers");
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error("Chrome has no download for this system. Install Chromium with its package manager.");
  const browser = Browser.CHROMEHEADLESSSHELL;
  const buildId = await resolveBuildId(browser, platform, "stable");
  const installed = await install({ browser, buildId, platform, cacheDir: DOWNLOADS });
  return installed.executablePath;
}

async function downloaded(): Promise<string | undefined> {
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const browsers = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  return browsers.map((browser) => browser.executablePath).findLast(isProgram);
}

function missing(cause: string): ChromiumSearch {
  const cure = "Install Chromium or Chrome, set FALAJ_CHROMIUM to its path, or run `falaj install-browser`.";
  return { kind: "missing", advice: `PDFs need a browser, and ${cause}. ${cure}` };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
