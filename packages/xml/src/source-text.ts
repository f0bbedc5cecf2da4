import type { XmlElement } from "./element.ts";
import { namespaceDeclaration } from "./escape.ts";
import { namespacesInScope } from "./scope.ts";

/**
 * A parsed element exactly as it was written, without the XML declaration or anything else around
 * it. The namespaces that it inherited from an envelope are declared on it, so that it stands alone.
 */
export function sourceTextOf(element: XmlElement): string {
  if (!element.source) throw new Error(`${element.name} was built, not parsed: use serializeXml.`);
  const text = element.source.text.slice(element.start, element.end);
  const inherited = [...namespacesInScope(element.parent)]
    .filter(([prefix, namespace]) => namespace !== "" && !element.declarations?.has(prefix))
    .map(([prefix, namespace]) => namespaceDeclaration(prefix, namespace));
  const nameEnd = text.search(/[ \t\r\n/>]/);
  return text.slice(0, nameEnd) + inherited.join("") + text.slice(nameEnd);
}
