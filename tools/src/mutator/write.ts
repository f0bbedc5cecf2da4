import { escapeAttribute, escapeText, localNameOf, NAMESPACES, namespaceOf } from "@falaj/xml";
import type { Draft } from "./draft.ts";

/** Ways of writing a document that must not change what is found in it. */
export interface Style {
  /** `other` gives every namespace an unusual prefix. `none` redeclares the default namespace as it goes. */
  prefixes?: "other" | "none";
  text?: "cdata" | "references";
  /** Comments and processing instructions between elements and around values. */
  comments?: boolean;
  encoding?: "UTF-16" | "ISO-8859-1";
  envelope?: boolean;
}

const USUAL_PREFIXES = ["cac", "cbc", "ext", "xsi"] as const;

export function write(root: Draft, style: Style = {}): Uint8Array {
  const prefixes = new Map<string, string>(
    USUAL_PREFIXES.map((prefix, index) => [NAMESPACES[prefix], style.prefixes ? `n${index}` : prefix]),
  );
  if (style.prefixes === "other") prefixes.set(namespaceOf(root.name), "cbc");
  const declarations = [...prefixes].map(([namespace, prefix]) => ` xmlns:${prefix}="${namespace}"`).join("");
  const aside = style.comments ? "<!-- <a> --><?aside b?>" : "";

  function written(element: Draft, inherited: string, declared = ""): string {
    const namespace = namespaceOf(element.name);
    const prefix = style.prefixes === "none" ? undefined : prefixes.get(namespace);
    const tag = prefix ? `${prefix}:${localNameOf(element.name)}` : localNameOf(element.name);
    const inScope = prefix ? inherited : namespace;
    const attributes = Object.entries(element.attributes)
      .map(
        ([name, value]) => ` ${name.replace("xsi:", `${prefixes.get(NAMESPACES.xsi)}:`)}="${escapeAttribute(value)}"`,
      )
      .join("");
    const children = element.children.map((child) => `\n${aside}${written(child, inScope)}`).join("");
    const start = `${tag}${inScope === inherited ? "" : ` xmlns="${inScope}"`}${declared}${attributes}`;
    return `<${start}>${aside}${writtenText(element, style)}${children}${aside}</${tag}>`;
  }

  const document = written(root, "", declarations);
  return encoded(style.envelope ? inEnvelope(document) : document, style.encoding);
}

function writtenText({ text, commentAt }: Draft, style: Style): string {
  const parts = commentAt === undefined ? [text] : [text.slice(0, commentAt), text.slice(commentAt)];
  return parts
    .map((part) => {
      if (style.text === "references") return part.replace(/./gsu, reference);
      return style.text === "cdata" && /^[\w .:-]+$/.test(part) ? `<![CDATA[${part}]]>` : escapeText(part);
    })
    .join("<!-- inside -->");
}

function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

function inEnvelope(document: string): string {
  const header =
    "<sh:StandardBusinessDocumentHeader><sh:HeaderVersion>1.0</sh:HeaderVersion></sh:StandardBusinessDocumentHeader>";
  return `<sh:StandardBusinessDocument xmlns:sh="${NAMESPACES.sh}">${header}${document}</sh:StandardBusinessDocument>`;
}

function encoded(document: string, encoding: Style["encoding"]): Uint8Array {
  const xml = `<?xml version="1.0" encoding="${encoding ?? "UTF-8"}"?>\n${document}`;
  if (encoding === "UTF-16") return Buffer.from(`\uFEFF${xml}`, "utf16le");
  if (encoding === "ISO-8859-1") return Buffer.from(xml.replace(/[\u0100-\u{10FFFF}]/gu, reference), "latin1");
  return Buffer.from(xml);
}
