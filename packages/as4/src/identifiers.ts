/** Participants, document types and processes are all written `scheme::value`. */
export function splitIdentifier(identifier: string): [scheme: string, value: string] {
  const at = identifier.indexOf("::");
  return [identifier.slice(0, Math.max(at, 0)), identifier.slice(at < 0 ? 0 : at + 2)];
}

/** Of the three kinds, only participants ignore case. */
export function isSameParticipant(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** Of the document types that a receiver has published, the one that covers a document most closely. */
export function bestMatch(published: readonly string[], documentType: string): string | undefined {
  const [, before, customization = "", version] =
    /^(peppol-doctype-wildcard::[^#]+##)(.+)(::[^:]+)$/.exec(documentType) ?? [];
  const parts = customization ? customization.split("@") : [];
  const wider = parts.map((_, dropped) => `${before}${parts.slice(0, parts.length - dropped).join("@")}*${version}`);
  return [documentType, ...wider].find((candidate) => published.includes(candidate));
}
