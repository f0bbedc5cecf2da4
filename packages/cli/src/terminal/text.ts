import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

export type Paint = (style: Style, text: string) => string;

/** Colours text only for a terminal that wants it. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const hasColours = stream.isTTY && stream.hasColors();
  return (style, text) => (hasColours ? styleText(style, text, { stream }) : text);
}

/** A document's text must not move the cursor or change the colours. The length stays, so that carets line up. */
export function printable(text: string): string {
  return text.replace(/\s/g, " ").replace(/\p{Cc}/gu, "\ufffd");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
