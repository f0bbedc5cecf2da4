/** Markup that `html` made, and that is therefore safe to place in other markup. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Content = Html | string | undefined | false | readonly Content[];

/** A template whose every string stays text. What is absent or false leaves nothing. */
export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(markup.reduce((all, next, index) => all + toMarkup(contents[index - 1]) + next));
}

/** A CSS string in which no character of the text can end the string, the rule or the style element. */
export function cssString(text: string): Html {
  return new Html(`"${text.replace(/[^A-Za-z0-9]/gu, (char) => `\\${char.codePointAt(0)?.toString(16)} `)}"`);
}

function toMarkup(content: Content): string {
  if (!content) return "";
  if (content instanceof Html) return content.markup;
  if (typeof content === "string") return content.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return content.map(toMarkup).join("");
}
