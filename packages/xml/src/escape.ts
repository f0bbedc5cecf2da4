const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

// A reader would turn a literal CR into LF, and in an attribute any line end or tab into a space.
export const escapeText = escaperOf(/[&<>\r]/);
export const escapeAttribute = escaperOf(/[&<>"\t\n\r]/);

function escaperOf(special: RegExp): (text: string) => string {
  const everySpecial = new RegExp(special, "g");
  return (text) => (special.test(text) ? text.replace(everySpecial, (found) => ESCAPES[found] as string) : text);
}

export function namespaceDeclaration(prefix: string, namespace: string): string {
  return ` xmlns${prefix && `:${prefix}`}="${escapeAttribute(namespace)}"`;
}
