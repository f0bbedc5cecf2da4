import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { productPath } from "@falaj/platform";
import { test } from "vitest";

// A user's shell has neither npm's variables for this script nor the checkout's programs.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(FALAJ_|DATABASE_URL|npm_(?!config_(registry|cache|userconfig)$))/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

async function run(cwd, command, ...args) {
  const ran = promisify(execFile)(command, args, { cwd, env });
  return (await ran.catch(({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)))).stdout;
}

async function tarball(folder) {
  const [{ filename }] = Object.values(
    JSON.parse(await run(productPath(), "npm", "pack", "--json", "--pack-destination", folder)),
  );
  return join(folder, filename);
}

/** Of the working tree, so that what is not committed yet is tested too. */
async function gitUrl(folder) {
  const files = (await run(productPath(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split(
    "\0",
  );
  for (const file of files) if (file && existsSync(productPath(file))) cpSync(productPath(file), join(folder, file));
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--message=All",
  );
  return `git+${pathToFileURL(folder)}`;
}

const program = `
import { type Report, validateUbl } from "falaj";
import { FalajClient, verifyCallback } from "falaj/client";

const report: Report = await validateUbl("<Invoice/>");
console.log(report.valid, report.findings[0]?.rule, verifyCallback({ body: "", headers: {}, secret: "s" }).valid);

export async function misuse(client: FalajClient): Promise<void> {
  // @ts-expect-error: a report has no such field
  report.isValid;
  // @ts-expect-error: no such outcome
  (await client.document("1")).outcome === "done";
  // @ts-expect-error: no such filter
  client.search({ colour: "red" });
  // @ts-expect-error: an amount is a string
  client.calculate({ lines: [{ quantity: 1 }] });
}
`;

test.concurrent.for([
  ["npm pack's tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s, it runs the main job and has its types", async ([, sourceIn], { expect, onTestFinished }) => {
  const [source, home] = [1, 2].map(() => mkdtempSync(join(tmpdir(), "falaj-package-")));
  onTestFinished(() => [source, home].forEach((folder) => void rmSync(folder, { recursive: true, force: true })));
  writeFileSync(join(home, "package.json"), JSON.stringify({ type: "module" }));
  await run(home, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", await sourceIn(source));
  // Fails if any dependency demands a later Node than this one.
  await run(home, "npm", "install", "--dry-run", "--engine-strict", "--no-audit", "--prefer-offline");

  writeFileSync(join(home, "main.ts"), program);
  await run(
    home,
    productPath("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.ts",
  );
  expect(await run(home, "node", "main.js")).toBe("false UBL_SCHEMA false\n");

  const settings = { FALAJ_PORT: "0", FALAJ_OPS_PORT: "0", FALAJ_CALLBACK_ALLOW_LOOPBACK: "1" };
  // In a process group of its own, which is ended whole: npx does not pass every signal on.
  const server = spawn("npx", ["--no", "falaj", "start"], { cwd: home, env: { ...env, ...settings }, detached: true });
  const closed = once(server, "close");
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (output += chunk));
  try {
    await expect
      .poll(() => (server.exitCode === null ? output.includes("Falaj is running") : true), { timeout: 180_000 })
      .toBe(true);
    expect(output).toContain("Falaj is running");

    const examples = "node_modules/falaj/examples";
    expect(await run(home, "npx", "--no", "falaj", "send", `${examples}/invoice.json`, "--wait")).toContain(
      "FIRST-1  compliant",
    );
    // Enough rows to go to a worker thread.
    const [header, row] = readFileSync(join(home, examples, "invoices.csv"), "utf8").split("\n");
    const rows = Array.from({ length: 100 }, (_, index) => row.replace("Drip valve", `Drip valve ${index}`));
    writeFileSync(join(home, "long.csv"), [header, ...rows].join("\n"));
    expect(await run(home, "npx", "--no", "falaj", "send", "long.csv")).toBe("SHEET-1  admitted\n");
    expect(await run(home, "node", `${examples}/erp/main.js`)).toMatch(/CN-\d+ is compliant/);

    const { baseUrl } = JSON.parse(readFileSync(join(home, ".falaj/credentials.json"), "utf8"));
    for (const page of ["/docs", "/console/"]) {
      expect((await fetch(baseUrl + page)).headers.get("content-type"), page).toContain("text/html");
    }
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, "SIGTERM");
    await closed;
  }
});
