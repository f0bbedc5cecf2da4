import { element, serializeXml, sourceTextOf, type XmlElement } from "@falaj/xml";

const EMBEDDED_FILE = "cbc:EmbeddedDocumentBinaryObject";

/** A parsed document exactly as it was written, less its embedded files. */
export function withoutAttachments(document: XmlElement): string {
  const text = sourceTextOf(document);
  // Counted from the end, since namespaces may have been added to the start tag.
  const offset = text.length - document.end;
  let kept = "";
  let position = 0;
  for (const { start, end } of embeddedFilesIn(document)) {
    kept += text.slice(position, start + offset);
    position = end + offset;
  }
  return kept + text.slice(position);
}

/** A report's schema reaches into its source, so a document that breaks UBL's can only be quoted as text. */
export function asText(document: XmlElement): string {
  return serializeXml(element(document.name, withoutAttachments(document)), { declaration: false });
}

/** An `Attachment` that holds nothing else goes with its file, since PINT forbids empty elements. */
function embeddedFilesIn(parent: XmlElement, found: XmlElement[] = []): XmlElement[] {
  for (const child of parent.children) {
    const onlyHoldsFiles =
      child.name === "cac:Attachment" && child.children.every(({ name }) => name === EMBEDDED_FILE);
    if (child.name === EMBEDDED_FILE || onlyHoldsFiles) found.push(child);
    else embeddedFilesIn(child, found);
  }
  return found;
}
