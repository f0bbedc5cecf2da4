import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { newestRulePackId } from "@falaj/invoice";
import { filesInTestData, hasReference, startReference } from "@falaj/tools/reference";
import { hasTestData } from "@falaj/tools/test-data";
import type { Effort } from "../measure.ts";
import { figure, table, target } from "../table.ts";
import { describeLines, standardInvoice } from "./documents.ts";
import { timePacks, timePaths } from "./paths.ts";
import { loadSaxonJs, timePeers } from "./peers.ts";
import { type Cost, measureScaling } from "./scaling.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const effort: Effort = quick ? { rounds: 1, budgetMs: 300 } : { rounds: 5, budgetMs: 700 };
// The JVM needs this long to reach its full speed.
const JVM_WARM_UP_MS = quick ? 3_000 : 20_000;

/** Each section prints its figures and returns its rows of the table of targets. */
async function againstPeers(): Promise<string[][]> {
  const saxonJs = quick ? undefined : await loadSaxonJs();
  const saxonHe = hasReference("The comparison with Saxon-HE")
    ? startReference(filesInTestData(newestRulePackId))
    : undefined;
  try {
    await saxonHe?.time(standardInvoice(1), JVM_WARM_UP_MS);
    const small = await timePeers(1, effort, saxonHe, saxonJs);
    const medium = await timePeers(100, effort, saxonHe, saxonJs);
    // saxon-js takes quadratic time: minutes for 1,000 lines.
    const large = await timePeers(1000, effort, saxonHe, undefined);
    const row = (name: string, engine: keyof typeof small): string[] => [
      name,
      ...[small, medium, large].map((times) => figure(times[engine])),
    ];
    const rows = [
      row("Falaj `validateUbl`", "falaj"),
      row("Saxon-HE 12.5 with Xerces, warm", "saxonHe"),
      row("saxon-js with xmllint-wasm", "saxonJs"),
      row("Falaj `parseXml` alone, to a tree", "ownParse"),
      row("saxes alone, to no tree", "saxes"),
    ];
    console.log(table("Milliseconds from bytes to report", ["Engine", ...[1, 100, 1000].map(describeLines)], rows));
    return [
      target("1 line: times as fast as Saxon-HE", small.saxonHe && small.saxonHe / small.falaj, "at least", 3),
      target("1 line: times as fast as saxon-js", small.saxonJs && small.saxonJs / small.falaj, "at least", 50),
      target("1,000 lines: times as fast as Saxon-HE", large.saxonHe && large.saxonHe / large.falaj, "at least", 10),
    ];
  } finally {
    await saxonHe?.stop();
  }
}

async function scaling(): Promise<string[][]> {
  const costs = await measureScaling([100, 1000, 10_000], effort);
  const rows = costs.map((cost) => [describeLines(cost.lines), figure(cost.milliseconds), figure(cost.megabytes)]);
  console.log(table("Growth", ["Document", "Mean milliseconds", "MB allocated"], rows));
  return costs.slice(1).flatMap((larger, index) => {
    const smaller = costs[index] as Cost;
    const step = `${describeLines(smaller.lines)} to ${describeLines(larger.lines)}`;
    return [
      target(`${step}: times the time`, larger.milliseconds / smaller.milliseconds, "at most", 12),
      target(`${step}: times the memory`, larger.megabytes / smaller.megabytes, "at most", 12),
    ];
  });
}

async function jsonAgainstXml(): Promise<string[][]> {
  const rows: string[][] = [];
  const targets: string[][] = [];
  for (const lines of [1, 1000]) {
    const { json, xml } = await timePaths(lines, effort);
    rows.push([describeLines(lines), figure(json), figure(xml)]);
    targets.push(target(`${describeLines(lines)}: JSON's time over XML's`, json / xml, "at most", 1));
  }
  console.log(table("Milliseconds for the same invoice", ["Document", "JSON to report", "XML to report"], rows));
  return targets;
}

async function packAgainstPack(): Promise<string[][]> {
  const rows: string[][] = [];
  const targets: string[][] = [];
  for (const lines of [1, 1000]) {
    const { older, newer } = await timePacks(lines, effort);
    rows.push([describeLines(lines), figure(older), figure(newer)]);
    targets.push(target(`${describeLines(lines)}: 1.0.5's time over 1.0.4's`, newer / older, "at most", 1.1));
  }
  console.log(table("Milliseconds from bytes to report, by pack", ["Document", "1.0.4", "1.0.5"], rows));
  return targets;
}

console.log(
  `## Validator\n\nOne thread of ${cpus()[0]?.model}, Node ${process.versions.node}. Times are medians, unless said.\n`,
);
const targets: string[][] = [];
if (hasTestData("The benchmark of the official example")) targets.push(...(await againstPeers()), ...(await scaling()));
targets.push(...(await jsonAgainstXml()), ...(await packAgainstPack()));
console.log(table("Targets", ["Measure", "Target", "Measured", "Result"], targets));
