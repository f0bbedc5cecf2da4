import table from "../../../rulepacks/pint-ae/src/schema/ubl-2.1.json" with { type: "json" };

// What UBL allows, so that most changes pass the schema and reach the rules.

export interface Slot {
  name: string;
  required: boolean;
  repeats: boolean;
}

const types: Record<string, { elements?: string; children?: string; base?: string }> = table.types;

const typeNames = new Map(
  Object.entries(types).flatMap(([type, { elements }]) => (elements?.split(" ") ?? []).map((name) => [name, type])),
);

/** Such as `udt:AmountType`. */
export function typeOf(name: string): string {
  return typeNames.get(name) ?? "";
}

const slotsByType = new Map(
  Object.entries(types).map(([type, { children = "" }]) => [
    type,
    children
      .split(" ")
      .filter((word) => /^(cac|cbc|ext):/.test(word))
      .map(slotFrom),
  ]),
);

function slotFrom(word: string): Slot {
  return { name: word.replace(/[?*+]$/, ""), required: !/[?*]$/.test(word), repeats: /[*+]$/.test(word) };
}

/** The children that an element may have, in order. */
export function slotsOf(name: string): readonly Slot[] {
  return slotsByType.get(typeOf(name)) ?? [];
}
