import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

const folders = ["packages", "services", "rulepacks", "scripts"];
const files = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json", "turbo.json"];
const noSource = /^(\..*|node_modules|dist|generated|.*\.(test|generated)\.ts|.*\.md)$/;

/** A folder may go while it is read, as when git changes branches. */
function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (error.code === "ENOENT") return [];
    throw error;
  }
}

function filesIn(folder) {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (noSource.test(entry.name)) return [];
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

/** A text that changes whenever a file does that the build reads. */
export function stateOfSources() {
  const paths = [...files.map((file) => join(root, file)), ...folders.flatMap((name) => filesIn(join(root, name)))];
  return paths.map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`).join("\n");
}
