const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const BLOCK = 256;

/** The decoded text of a document. Lines are counted only as far as one is asked for, which keeps parsing fast. */
export class Source {
  readonly text: string;
  /** The line on which each block of characters begins. */
  readonly #lines = [1];

  constructor(text: string) {
    this.text = text;
  }

  lineAt(offset: number): number {
    const lines = this.#lines;
    const block = Math.floor(offset / BLOCK);
    for (let last = lines.length - 1; last < block; last++) {
      lines.push((lines[last] as number) + lineEndsIn(this.text, last * BLOCK, (last + 1) * BLOCK));
    }
    return (lines[block] as number) + lineEndsIn(this.text, block * BLOCK, offset);
  }
}

function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code === LINE_FEED || (code === CARRIAGE_RETURN && text.charCodeAt(index + 1) !== LINE_FEED)) count++;
  }
  return count;
}
