import { parseArgs } from "node:util";
import { startReference } from "@falaj/tools/reference";
import { ruleCatalogue } from "../../index.ts";
import { type Comparison, compare, mutants } from "./compare.ts";

// Compares --count documents from seed --from, or prints the document of the seed --show.
const { values } = parseArgs({
  options: {
    from: { type: "string", default: "1" },
    count: { type: "string", default: "20000" },
    show: { type: "string" },
  },
});

let shown = 0;

function showProgress({ counts, rulesFired, differences }: Comparison): void {
  for (const difference of differences.slice(shown)) console.log(difference);
  shown = differences.length;
  console.log(JSON.stringify({ ...counts, rulesFired: rulesFired.size, differences: differences.length }));
}

if (values.show) {
  process.stdout.write(mutants()(Number(values.show)).xml);
} else {
  const reference = startReference();
  const result = await compare(reference, Number(values.from), Number(values.count), showProgress);
  await reference.stop();
  const neverFired = ruleCatalogue.map(({ id }) => id).filter((id) => !result.rulesFired.has(id));
  console.log(`Rules that never fired: ${neverFired.join(", ")}`);
  process.exitCode = result.differences.length > 0 ? 1 : 0;
}
