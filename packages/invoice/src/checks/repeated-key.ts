/** An open object with its keys so far and the latest of them, or an open array with the index reached. */
type Open = { readonly keys: Set<string>; key: string | undefined } | { readonly keys?: undefined; index: number };

export interface RepeatedKey {
  /** Such as `invoice.lines[2].netAmount`. */
  readonly path: string;
  /** Of its second occurrence in the text. */
  readonly offset: number;
}

/** The first key that an object has twice, of which `JSON.parse` keeps only the last. `json` must be valid. */
export function findRepeatedKey(json: string): RepeatedKey | undefined {
  const open: Open[] = [];
  for (let offset = 0; offset < json.length; offset++) {
    const mark = json[offset];
    if (mark === "{") open.push({ keys: new Set(), key: undefined });
    else if (mark === "[") open.push({ index: 0 });
    else if (mark === "}" || mark === "]") open.pop();
    else if (mark === ",") advance(open.at(-1) as Open);
    else if (mark === '"') {
      const end = closingQuote(json, offset);
      const inner = open.at(-1);
      if (inner?.keys && inner.key === undefined) {
        inner.key = textOf(json.slice(offset + 1, end));
        if (inner.keys.has(inner.key)) return { path: pathOf(open), offset };
        inner.keys.add(inner.key);
      }
      offset = end;
    }
  }
  return undefined;
}

function advance(inner: Open): void {
  if (inner.keys) inner.key = undefined;
  else inner.index++;
}

function closingQuote(json: string, openingQuote: number): number {
  let at = openingQuote + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at;
}

function textOf(escaped: string): string {
  return escaped.includes("\\") ? JSON.parse(`"${escaped}"`) : escaped;
}

function pathOf(open: readonly Open[]): string {
  return open
    .map((each) => (each.keys ? `.${each.key}` : `[${each.index}]`))
    .join("")
    .replace(/^\./, "");
}
