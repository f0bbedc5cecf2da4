import type { JsonObject } from "@falaj/invoice";

interface Place {
  readonly index: number;
  /** The fields of a group. */
  readonly inner: Map<string, Place>;
}

/**
 * Numbers the fields of the invoice, or of a list's item. Most fields are absent, and to look each one up by name
 * would cost more than all the rest of writing: so the few that are present are laid out by number first.
 */
export class Places {
  readonly #outer = new Map<string, Place>();
  readonly #absent: undefined[] = [];

  indexOf(keys: readonly string[]): number {
    let level = this.#outer;
    let index = -1;
    for (const key of keys) {
      const place = level.get(key) ?? { index: this.#absent.push(undefined) - 1, inner: new Map() };
      level.set(key, place);
      ({ index, inner: level } = place);
    }
    return index;
  }

  /** What `overlay` holds takes the place of the object's own. */
  valuesOf(object: object, overlay?: object): unknown[] {
    const values = this.#absent.slice();
    layOut(object as JsonObject, this.#outer, values);
    if (overlay) layOut(overlay as JsonObject, this.#outer, values);
    return values;
  }
}

function layOut(object: JsonObject, places: Map<string, Place>, values: unknown[]): void {
  for (const key in object) {
    const place = places.get(key);
    const value = object[key];
    if (!place || value === undefined) continue;
    values[place.index] = value;
    if (place.inner.size > 0) layOut(value as JsonObject, place.inner, values);
  }
}
