import type { EmbeddedFile } from "@falaj/invoice";
import { fieldOf } from "@falaj/ubl";
import type { XmlElement } from "@falaj/xml";

/** UBL allows a file in many places that the canonical invoice does not know, and all of them travel. */
export function filesInDocument(element: XmlElement, found: EmbeddedFile[] = []): EmbeddedFile[] {
  if (element.name.endsWith("BinaryObject")) found.push({ field: fieldOf(element), base64: element.text });
  for (const child of element.children) filesInDocument(child, found);
  return found;
}
