import { fileURLToPath } from "node:url";
import { newestRulePackId } from "@falaj/invoice";
import { validateUbl } from "@falaj/rulepacks";
import { findPack, installPack, type Judge, listPacks, loadPack, missingFrom } from "@falaj/rules/official";
import { filesInTestData, type Reference } from "@falaj/tools/reference";
import { parseXml } from "@falaj/xml";
import { SaxesParser } from "saxes";
import { type Effort, race, timerOf } from "../measure.ts";
import { standardInvoice } from "./documents.ts";

const STORE = fileURLToPath(new URL("../../.cache/rulepacks", import.meta.url));

export interface PeerTimes {
  readonly falaj: number;
  readonly saxonHe: number | undefined;
  readonly saxonJs: number | undefined;
  readonly ownParse: number;
  readonly saxes: number;
}

/** saxon-js with xmllint-wasm, on this thread. Its stylesheets are compiled at the first run. */
export async function loadSaxonJs(): Promise<Judge> {
  const installed = listPacks(STORE).find(({ id }) => id === newestRulePackId);
  if (!installed || missingFrom(installed).length > 0) {
    const sources = Object.values(filesInTestData(newestRulePackId));
    await installPack({ sources, store: STORE, onProgress: console.error });
  }
  return loadPack(findPack(STORE, newestRulePackId));
}

export async function timePeers(
  lines: number,
  effort: Effort,
  saxonHe: Reference | undefined,
  saxonJs: Judge | undefined,
): Promise<PeerTimes> {
  const xml = standardInvoice(lines);
  const rules = (await validateUbl(xml)).findings.map(({ rule }) => rule);
  if (saxonHe) requireSameRules(rules, await saxonHe.judge(xml));
  if (saxonJs) requireSameRules(rules, await saxonJs(xml));
  const times = await race(
    {
      falaj: timerOf(() => validateUbl(xml)),
      saxonHe: async (budgetMs) => (await saxonHe?.time(xml, budgetMs)) ?? Number.NaN,
      ownParse: timerOf(() => parseXml(xml)),
      saxes: timerOf(() => new SaxesParser({ xmlns: true }).write(xml.toString()).close()),
    },
    effort,
  );
  return {
    ...times,
    saxonHe: saxonHe && times.saxonHe,
    saxonJs: saxonJs && (await timerOf(() => saxonJs(xml))(effort.rounds * effort.budgetMs)),
  };
}

/** A time means nothing beside a peer's unless both did the same work. */
function requireSameRules(ours: readonly string[], peer: { findings: readonly { rule: string }[] }): void {
  const theirs = peer.findings.map(({ rule }) => rule);
  if (ours.toSorted().join() !== theirs.toSorted().join()) throw new Error(`We find [${ours}], a peer [${theirs}].`);
}
