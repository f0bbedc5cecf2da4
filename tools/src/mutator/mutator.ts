import { changes } from "./changes.ts";
import { copyOf, type Draft, everyElement } from "./draft.ts";
import { Random } from "./random.ts";

export interface Mutant {
  /** Where it came from and what was done to it. */
  story: string;
  root: Draft;
}

const CHANGE_COUNTS = [1, 1, 2, 2, 3, 3, 4, 6];
const lots = Object.entries(changes).flatMap((entry) => Array.from({ length: entry[1].weight }, () => entry));

/** Makes one document for each seed, always the same, by changing one of the originals in a few places. */
export function mutator(originals: ReadonlyMap<string, Draft>): (seed: number) => Mutant {
  const stock = new Map<string, Draft[]>();
  for (const element of [...originals.values()].flatMap(everyElement)) {
    const namesakes = stock.get(element.name) ?? [];
    namesakes.push(element);
    stock.set(element.name, namesakes);
  }

  return (seed) => {
    const random = new Random(seed);
    const [origin, original] = random.pick([...originals]);
    const root = copyOf(original);
    const story = [origin];
    let focus = root;
    for (let left = random.pick(CHANGE_COUNTS); left > 0; left--) {
      const [name, { suits, apply }] = random.pick(lots);
      // Changes that lie close together are the ones that interact.
      const sites = everyElement(random.oneIn(2) ? focus : root).flatMap((parent) =>
        parent.children.filter((element) => suits(element, parent)).map((element) => ({ parent, element })),
      );
      if (sites.length === 0) continue;
      const { parent, element } = random.pick(sites);
      story.push(`${name} ${element.name}`);
      apply({ random, root, parent, element, stock });
      focus = parent;
    }
    return { story: story.join(", "), root };
  };
}
