import { parseArgs } from "node:util";
import { isRulePackId, newestRulePackId, rulePackIds } from "@falaj/invoice";
import { filesInTestData, startReference } from "@falaj/tools/reference";
import { rulePack } from "../../index.ts";
import { type Comparison, compare, examplesInTestData, examplesWith, mutants } from "./compare.ts";

// Compares --count documents from seed --from, or prints the document of the seed --show.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "rule-pack": { type: "string", default: newestRulePackId },
    from: { type: "string", default: "1" },
    count: { type: "string", default: "20000" },
    show: { type: "string" },
  },
});
const id = values["rule-pack"];
if (!isRulePackId(id)) throw new Error(`--rule-pack must be ${rulePackIds.join(" or ")}.`);

const [billing, selfBilling, schemas] = positionals;
const given = billing && selfBilling && schemas ? { billing, selfBilling, schemas } : undefined;
if (billing && !given) throw new Error("Name the billing zip, the self-billing zip and the xsd folder of UBL 2.1.");
const trial = {
  rulePack: id,
  examples: given ? examplesWith([given.billing, given.selfBilling]) : examplesInTestData(),
};

let shown = 0;

function showProgress({ counts, rulesFired, differences }: Comparison): void {
  for (const difference of differences.slice(shown)) console.log(difference);
  shown = differences.length;
  console.log(JSON.stringify({ ...counts, rulesFired: rulesFired.size, differences: differences.length }));
}

if (values.show) {
  process.stdout.write(mutants(trial)(Number(values.show)).xml);
} else {
  const reference = startReference(given ?? filesInTestData(id));
  const result = await compare(reference, trial, Number(values.from), Number(values.count), showProgress);
  await reference.stop();
  const neverFired = rulePack(id)
    .catalogue.map((rule) => rule.id)
    .filter((rule) => !result.rulesFired.has(rule));
  console.log(`Rules that never fired: ${neverFired.join(", ")}`);
  process.exitCode = result.differences.length > 0 ? 1 : 0;
}
