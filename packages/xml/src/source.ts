/** The decoded text of a document. Lines are counted only when one is asked for, which keeps parsing fast. */
export class Source {
  readonly text: string;
  #lineStarts: Uint32Array | undefined;

  constructor(text: string) {
    this.text = text;
  }

  lineAt(offset: number): number {
    this.#lineStarts ??= lineStartsOf(this.text);
    let low = 0;
    let high = this.#lineStarts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#lineStarts[middle] as number) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Counted first, so that the list can lie outside the heap: a file may be nothing but line ends. */
function lineStartsOf(text: string): Uint32Array {
  const lineEnd = /\r\n?|\n/g;
  let lines = 1;
  while (lineEnd.test(text)) lines++;
  const starts = new Uint32Array(lines);
  for (let line = 1; lineEnd.test(text); line++) starts[line] = lineEnd.lastIndex;
  return starts;
}
