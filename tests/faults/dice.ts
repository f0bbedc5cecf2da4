import { createHash } from "node:crypto";

/** Random choices that follow from a name. Each user has its own, so timing cannot change what another draws. */
export class Dice {
  readonly #name: string;
  #draws = 0;

  constructor(name: string) {
    this.#name = name;
  }

  for(purpose: string): Dice {
    return new Dice(`${this.#name}/${purpose}`);
  }

  below(limit: number): number {
    return (
      createHash("sha256")
        .update(`${this.#name}#${this.#draws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
