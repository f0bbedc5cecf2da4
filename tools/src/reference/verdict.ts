/** What the official files say of a document. The rules run only where the schema holds. */
export interface Verdict {
  xsdValid: boolean;
  /** A rule layer stopped with an evaluation error. */
  error: boolean;
  findings: { rule: string; location: string }[];
}

interface Report {
  valid: boolean;
  layers: { id: string; valid: boolean }[];
  findings: { rule: string; path: string; message: string }[];
}

/**
 * How a report differs from the official verdict, if it does. Whether an evaluation error is raised depends
 * on an XSLT engine's order of evaluation, so there it is enough that the document is refused.
 */
export function differenceBetween(verdict: Verdict, report: Report): string | undefined {
  const xsdValid = report.layers.some(({ id, valid }) => id === "xsd" && valid);
  if (xsdValid !== verdict.xsdValid) {
    return xsdValid ? "it breaks the schema" : `wrongly: ${report.findings[0]?.message}`;
  }
  if (!xsdValid) return undefined;
  if (verdict.error) return report.valid ? "it raises an evaluation error" : undefined;
  const official = verdict.findings.map(({ rule, location }) => `${rule} at ${location}`);
  const ours = report.findings.map(({ rule, path }) => `${rule} at ${path}`);
  if (official.toSorted().join() === ours.toSorted().join()) return undefined;
  const missed = official.filter((finding) => !ours.includes(finding));
  const invented = ours.filter((finding) => !official.includes(finding));
  return `missed [${missed.join(", ")}], invented [${invented.join(", ")}]`;
}
