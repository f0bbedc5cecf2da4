import { existsSync, readFileSync } from "node:fs";

/** One of the data folder's own files, if it is there. The parser's message is left out: it may quote a secret. */
export function readJsonFile<Content>(path: string): Content | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${path} is not valid JSON. Mend it, or take it from a backup.`);
  }
}
