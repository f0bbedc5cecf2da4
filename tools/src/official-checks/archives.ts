import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { testDataPath } from "../test-data/index.ts";

/** The text of one file in an official archive. */
export function archived(archive: string, path: string): string {
  const zip = readFileSync(testDataPath("standards", archive));
  const file = unzipSync(zip, { filter: ({ name }) => name === path })[path];
  if (!file) throw new Error(`${archive} holds no ${path}.`);
  return strFromU8(file);
}
