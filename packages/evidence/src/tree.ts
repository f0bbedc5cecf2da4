import { type Hash, sha256 } from "./record.ts";

/** The leaves after the first `start`, up to leaf number `end`: RFC 9162's `D[start:end]`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A full subtree: the `2 ** height` leaves up to leaf number `end`. Its hash never changes. */
export interface Subtree {
  readonly end: number;
  readonly height: number;
}

export function nodeHash(left: Hash, right: Hash): Hash {
  return sha256(Buffer.from(`01${left}${right}`, "hex"));
}

/** The full subtrees that make up a node of the tree, from left to right. */
export function subtreesOf({ start, end }: Span): Subtree[] {
  if (start === end) return [];
  let height = 0;
  while (start + 2 ** (height + 1) <= end) height++;
  const boundary = start + 2 ** height;
  return [{ end: boundary, height }, ...subtreesOf({ start: boundary, end })];
}

/** The hash of a node, from the hashes of its `subtreesOf`. */
export function rootOf(subtrees: readonly Hash[]): Hash {
  return subtrees.length === 0 ? sha256("") : subtrees.reduceRight((right, left) => nodeHash(left, right));
}

/** An RFC 9162 tree that keeps only its frontier: the hashes of the full subtrees that make up its root. */
export class GrowingTree {
  #size: number;
  readonly #frontier: Hash[];

  constructor({ size, frontier }: { size: number; frontier: readonly Hash[] } = { size: 0, frontier: [] }) {
    this.#size = size;
    this.#frontier = [...frontier];
  }

  get size(): number {
    return this.#size;
  }

  get frontier(): Hash[] {
    return [...this.#frontier];
  }

  /** Returns the hashes of the subtrees that this leaf completes, from height 1 upwards. */
  add(leaf: Hash): Hash[] {
    const completed: Hash[] = [];
    let top = leaf;
    for (let count = ++this.#size; count % 2 === 0; count /= 2) {
      top = nodeHash(this.#frontier.pop() as Hash, top);
      completed.push(top);
    }
    this.#frontier.push(top);
    return completed;
  }
}
