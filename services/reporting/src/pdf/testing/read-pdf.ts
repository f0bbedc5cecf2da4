import { execFileSync, spawnSync } from "node:child_process";
import { findChromium } from "@falaj/platform/chromium";
import { canRun } from "@falaj/tools/test-data";

export async function canReadPdfs(suite: string) {
  const hasBrowser = (await findChromium(process.env.FALAJ_CHROMIUM)).kind === "found";
  return canRun(suite, "Chromium and poppler's pdftotext", hasBrowser && !spawnSync("pdftotext", ["-v"]).error);
}

/** Each page's text on one line, without the direction marks that pdftotext adds. */
export function pagesOf(pdf: Uint8Array) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\p{Cf}/gu, "").replace(/\s+/g, " "));
}

/** How far from the left edge a word first stands. */
export function leftOf(word: string, pdf: Uint8Array) {
  const boxes = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" });
  return Number(boxes.replace(/\p{Cf}/gu, "").match(new RegExp(`xMin="([\\d.]+)"[^>]*>${word}<`))?.[1]);
}
