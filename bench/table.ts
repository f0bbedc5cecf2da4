export function table(title: string, header: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`### ${title}`, "", ...lines, ""].join("\n");
}

export function figure(value: number | undefined): string {
  return value === undefined ? "not run" : value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** A row of the table of targets, for a ratio that must keep to one side of a bound. */
export function target(what: string, ratio: number | undefined, side: "at least" | "at most", bound: number): string[] {
  if (ratio === undefined) return [what, `${side} ${bound}`, "not run", "not run"];
  const met = side === "at least" ? ratio >= bound : ratio <= bound;
  return [what, `${side} ${bound}`, figure(ratio), met ? "met" : "**missed**"];
}
