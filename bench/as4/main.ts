// AS4 messages sent and received, beside phase4.
import { figure, table, target } from "../table.ts";
import { withCleanUp } from "../throughput/stages.ts";
import { startContenders } from "./contenders.ts";
import { measure } from "./rounds.ts";

const { count, rounds, warmUps } = process.argv.includes("--quick")
  ? { count: 300, rounds: 1, warmUps: { java: 2, node: 2 } }
  : { count: 1000, rounds: 5, warmUps: { java: 14, node: 2 } };

await withCleanUp(async (atEnd) => {
  const contenders = await startContenders(atEnd, count);
  for (const [role, { run }] of Object.entries(contenders)) {
    // Java's compiler takes far longer than Node's to reach its best.
    for (let left = role.startsWith("phase4") ? warmUps.java : warmUps.node; left > 0; left--) await run();
  }
  const results = await measure(contenders, { count, rounds });

  const rows = Object.entries(results).map(([role, { perSecond, cpuMs, drift, peakMegabytes }]) => [
    role,
    ...[perSecond, cpuMs, drift, peakMegabytes].map(figure),
  ]);
  console.log(table("AS4 messages", ["", "A second", "CPU ms each", "CPU, last round ÷ first", "Peak MB"], rows));
  const targets = (["sends", "receives"] as const).flatMap((verb) => {
    const [ours, theirs] = [results[`Falaj ${verb}`], results[`phase4 ${verb}`]];
    return [
      target(`Falaj ${verb} ÷ phase4, messages a second`, ours.perSecond / theirs.perSecond, "at least", 1.5),
      target(`Falaj ${verb} ÷ phase4, peak memory`, ours.peakMegabytes / theirs.peakMegabytes, "at most", 0.5),
    ];
  });
  console.log(table("Targets", ["Ratio", "Target", "Measured", ""], targets));
});
