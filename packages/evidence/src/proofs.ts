import type { Hash } from "./record.ts";
import { nodeHash, type Span } from "./tree.ts";

export interface TreeHead {
  readonly size: number;
  readonly rootHash: Hash;
}

function halvesOf({ start, end }: Span): [left: Span, right: Span] {
  let width = 1;
  while (start + width * 2 < end) width *= 2;
  return [
    { start, end: start + width },
    { start: start + width, end },
  ];
}

/** Goes down from the root towards a leaf until it `isReached`. The siblings on the way come lowest first. */
function descend(size: number, leaf: number, isReached: (node: Span) => boolean): { node: Span; siblings: Span[] } {
  let node: Span = { start: 0, end: size };
  const siblings: Span[] = [];
  while (!isReached(node)) {
    const [left, right] = halvesOf(node);
    siblings.unshift(leaf <= left.end ? right : left);
    node = leaf <= left.end ? left : right;
  }
  return { node, siblings };
}

/** The nodes whose hashes are the inclusion proof of RFC 9162, 2.1.3. Leaves are numbered from 1. */
export function inclusionSpans(leaf: number, size: number): Span[] {
  return descend(size, leaf, ({ start, end }) => end - start === 1).siblings;
}

/** The nodes whose hashes are the consistency proof of RFC 9162, 2.1.4. */
export function consistencySpans(earlier: number, later: number): Span[] {
  const { node, siblings } = descend(later, earlier, ({ end }) => end === earlier);
  return node.start === 0 ? siblings : [node, ...siblings];
}

function isWithin(position: number, size: number): boolean {
  return Number.isSafeInteger(position) && Number.isSafeInteger(size) && position >= 1 && position <= size;
}

export function provesInclusion(
  path: readonly Hash[],
  { sequence, hash }: { sequence: number; hash: Hash },
  { size, rootHash }: TreeHead,
): boolean {
  if (!isWithin(sequence, size)) return false;
  const spans = inclusionSpans(sequence, size);
  if (path.length !== spans.length) return false;
  const climb = (below: Hash, sibling: Hash, step: number): Hash =>
    (spans[step] as Span).end < sequence ? nodeHash(sibling, below) : nodeHash(below, sibling);
  return path.reduce(climb, hash) === rootHash;
}

/** Whether the later tree begins with the whole of the earlier one. */
export function provesConsistency(path: readonly Hash[], earlier: TreeHead, later: TreeHead): boolean {
  if (!isWithin(earlier.size, later.size)) return false;
  const { node, siblings } = descend(later.size, earlier.size, ({ end }) => end === earlier.size);
  const [shared, ...rest] = node.start === 0 ? [earlier.rootHash, ...path] : path;
  if (shared === undefined || rest.length !== siblings.length) return false;

  let [earlierRoot, laterRoot] = [shared, shared];
  for (const [step, sibling] of rest.entries()) {
    const isLeft = (siblings[step] as Span).end < earlier.size;
    if (isLeft) earlierRoot = nodeHash(sibling, earlierRoot);
    laterRoot = isLeft ? nodeHash(sibling, laterRoot) : nodeHash(laterRoot, sibling);
  }
  return earlierRoot === earlier.rootHash && laterRoot === later.rootHash;
}
