import { type Box, type Boxes, filledBoxes, inputBoxes, outputBoxes, type Posting } from "@falaj/contracts/reporting";
import { decimal, sum, toMoney } from "@falaj/invoice";
import { sumByBox } from "./postings.ts";

/** The whole form, from documents' postings, entries or other tenants' boxes. */
export function boxesOf(figures: readonly (Box & { box: string })[]): Boxes {
  const total = (names: readonly string[]): Box => {
    const own = figures.filter(({ box }) => names.includes(box));
    const column = (name: keyof Box): string => toMoney(sum(own.map((each) => each[name])));
    const adjustment = column("adjustment");
    return { amount: column("amount"), vat: column("vat"), ...(!decimal(adjustment).eq(0) && { adjustment }) };
  };
  const [output, input] = [total(outputBoxes), total(inputBoxes)];
  const [due, recoverable] = [sum([output.vat, output.adjustment]), sum([input.vat, input.adjustment])];
  return {
    ...(Object.fromEntries(filledBoxes.map((name) => [name, total([name])])) as Boxes),
    8: output,
    11: input,
    12: { amount: "0.00", vat: toMoney(due) },
    13: { amount: "0.00", vat: toMoney(recoverable) },
    14: { amount: "0.00", vat: toMoney(due.minus(recoverable)) },
  };
}

export function areSameBoxes(one: Boxes, other: Boxes): boolean {
  const columns = ["amount", "vat", "adjustment"] as const;
  return filledBoxes.every((name) => columns.every((column) => one[name][column] === other[name][column]));
}

/** By how much each box has moved. Notes are left out. */
export function differencesOf(before: readonly Posting[], after: readonly Posting[]): Posting[] {
  const negated = (text: string): string => decimal(text).neg().toFixed();
  const undone = before.map(({ box, amount, vat }) => ({ box, amount: negated(amount), vat: negated(vat) }));
  return sumByBox([...undone, ...after]).filter(
    ({ box, amount, vat }) =>
      filledBoxes.some((name) => name === box) && !(decimal(amount).eq(0) && decimal(vat).eq(0)),
  );
}
