import { parseArgs } from "node:util";
import { startReference } from "@falaj/tools/reference";
import { ruleCatalogue } from "../../index.ts";
import { compare, mutants } from "./compare.ts";

// Compares --count documents from seed --from, or prints the document of the seed --show.
const { values } = parseArgs({
  options: {
    from: { type: "string", default: "1" },
    count: { type: "string", default: "20000" },
    show: { type: "string" },
  },
});

if (values.show) {
  process.stdout.write(mutants()(Number(values.show)).xml);
} else {
  const reference = startReference();
  const { rulesFired, ...result } = await compare(reference, Number(values.from), Number(values.count));
  await reference.stop();
  const neverFired = ruleCatalogue.map(({ id }) => id).filter((id) => !rulesFired.has(id));
  console.log(JSON.stringify({ ...result, neverFired }, null, 2));
  process.exitCode = result.differences.length > 0 ? 1 : 0;
}
