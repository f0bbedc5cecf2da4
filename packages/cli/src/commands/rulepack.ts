import type { InstalledPack, Part } from "@falaj/rules/official";
import { Command } from "commander";

export function rulepackCommand(): Command {
  const rulepack = new Command("rulepack").description("Install and list official PINT-AE rule packs");
  rulepack
    .command("install")
    .description("Compile the official stylesheets and keep the UBL schemas, with their checksums")
    .argument("<source...>", "zips or folders: the billing pack, the self-billing pack and the UBL 2.1 schemas")
    .option("--id <id>", "the pack's id, where the names of the sources carry no version")
    .action(install);
  rulepack.command("list").description("Show the installed packs, what they lack, and their checksums").action(list);
  return rulepack;
}

async function storeFolder(): Promise<string> {
  const { rulePackStore } = await import("@falaj/checking/settings");
  return rulePackStore(process.env);
}

async function install(sources: string[], { id }: { id?: string }): Promise<void> {
  const { installPack, listPacks } = await import("@falaj/rules/official");
  const store = await storeFolder();
  await installPack({ sources, store, id, onProgress: console.log });
  const packs = listPacks(store);
  for (const pack of packs) console.log(await statusOf(pack));
  if (packs.length === 0) console.log("Now install the billing and self-billing packs of PINT AE.");
  else console.log("The rules run on saxon-js, which is free of charge but not open source.");
}

async function list(): Promise<void> {
  const { listPacks } = await import("@falaj/rules/official");
  const store = await storeFolder();
  const packs = listPacks(store);
  if (packs.length === 0) console.log(`No official pack is installed in ${store}. The built-in rules need none.`);
  for (const pack of packs) {
    console.log(await statusOf(pack));
    for (const [profile, part] of Object.entries(pack.profiles)) printPart(`${profile} rules`, part);
  }
  printPart("UBL schemas", packs[0]?.schemas);
}

async function statusOf(pack: InstalledPack): Promise<string> {
  const { missingFrom } = await import("@falaj/rules/official");
  const missing = missingFrom(pack);
  if (missing.length === 0) return `${pack.id} is ready. To use it, set FALAJ_RULE_ENGINE to official or shadow.`;
  return [`${pack.id} cannot run yet. Also install:`, ...missing].join("\n  - ");
}

function printPart(title: string, part: Part | undefined): void {
  if (!part) return;
  console.log(`  ${title}, from ${part.origin}, installed ${part.installedAt.slice(0, 10)}`);
  for (const { sourceSha256, source } of part.files) console.log(`    ${sourceSha256}  ${source}`);
}
