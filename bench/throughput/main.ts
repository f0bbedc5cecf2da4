// Admission and the whole exchange in one process on PostgreSQL, beside the floor.
import { figure, table, target } from "../table.ts";
import { envelopeTo, post } from "./load.ts";
import { onPostgres } from "./one-process.ts";
import { interleaved, roundsTable } from "./rounds.ts";

const isQuick = process.argv.includes("--quick");
const rounds = isQuick ? 1 : 5;
const storedDocuments = isQuick ? 5000 : 100_000;
const envelope = envelopeTo("stranger");
const paused = { FALAJ_BACKGROUND_WORK: "0" };

await onPostgres(async (bench) => {
  const [empty, full, working] = await Promise.all([
    bench.product("empty", paused),
    bench.product("filled", paused),
    bench.product("working"),
  ]);
  const floor = await bench.floor(empty);
  const exchange = await bench.exchange(working);
  await post(full.target, envelope, storedDocuments);

  const results = await interleaved(rounds, {
    Floor: () => post(floor, envelope, 6000),
    "Admission, empty store": () => post(empty.target, envelope, 3000),
    "Admission, full store": () => post(full.target, envelope, 3000),
    "All the way": () => exchange.round(1000),
    "All the way, and the buyer's side too": () => exchange.round(500, "demo-buyer"),
  });

  console.log(roundsTable("One process on PostgreSQL", results));
  const ratio = (one: keyof typeof results, other: typeof one): number =>
    results[one].perSecond / results[other].perSecond;
  const targets = [
    target("Floor ÷ admission", ratio("Floor", "Admission, empty store"), "at most", 7),
    target("Floor ÷ all the way", ratio("Floor", "All the way"), "at most", 25),
    target(
      `Admission with ${figure(storedDocuments)} stored ÷ empty`,
      ratio("Admission, full store", "Admission, empty store"),
      "at least",
      0.8,
    ),
  ];
  console.log(table("Targets", ["Ratio", "Target", "Measured", ""], targets));
});
