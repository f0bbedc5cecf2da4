const PIECES_IN_A_RUN = 4096;

/**
 * `text.replace(pattern, replacer)` for a global pattern that never matches nothing. The built-in one gathers every
 * match before it replaces any, and millions of them exhaust the heap.
 */
export function replaceEach(
  text: string,
  pattern: RegExp,
  replacer: (found: string, offset: number) => string,
): string {
  pattern.lastIndex = 0;
  let match = pattern.exec(text);
  if (!match) return text;
  const pieces: string[] = [];
  let replaced = "";
  let from = 0;
  for (; match; match = pattern.exec(text)) {
    pieces.push(text.slice(from, match.index), replacer(match[0], match.index));
    from = pattern.lastIndex;
    if (pieces.length >= PIECES_IN_A_RUN) replaced += pieces.splice(0).join("");
  }
  return replaced + pieces.join("") + text.slice(from);
}
