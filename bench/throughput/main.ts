// Admission and the whole exchange, beside the floor.
import { figure, table, target } from "../table.ts";
import { exchangeWith } from "./exchange.ts";
import { startFloor } from "./floor.ts";
import { envelopeTo, post, targetOf } from "./load.ts";
import { interleaved, roundsTable } from "./rounds.ts";
import { chosenStage, withCleanUp } from "./stages.ts";

const stage = chosenStage();
const [rounds, storedDocuments] = process.argv.includes("--quick") ? [1, 5000] : [5, 100_000];
const envelope = envelopeTo("stranger");
const paused = { FALAJ_BACKGROUND_WORK: "0" };

await withCleanUp(async (atEnd) => {
  const full = await stage.start(atEnd, paused);
  await post(targetOf(full.falaj), envelope, storedDocuments);
  const empty = await stage.start(atEnd, paused);
  const exchange = await exchangeWith(atEnd, await stage.start(atEnd));
  const floor = await startFloor(atEnd, empty);

  const results = await interleaved(rounds, {
    Floor: () => post(floor, envelope, 6000),
    "Admission, empty store": () => post(targetOf(empty.falaj), envelope, 3000),
    "Admission, full store": () => post(targetOf(full.falaj), envelope, 3000),
    "All the way": () => exchange(1000),
    "All the way, and the buyer's side too": () => exchange(500, "demo-buyer"),
  });

  console.log(roundsTable(stage.title, results));
  const ratio = (one: keyof typeof results, other: typeof one): number =>
    results[one].perSecond / results[other].perSecond;
  const targets = [
    target("Floor ÷ admission", ratio("Floor", "Admission, empty store"), "at most", stage.targets.admission),
    target("Floor ÷ all the way", ratio("Floor", "All the way"), "at most", stage.targets.allTheWay),
    target(
      `Admission with ${figure(storedDocuments)} stored ÷ empty`,
      ratio("Admission, full store", "Admission, empty store"),
      "at least",
      0.8,
    ),
  ];
  console.log(table("Targets", ["Ratio", "Target", "Measured", ""], targets));
});
