import { EVALUATION_RULE, type Finding, MAX_FINDINGS } from "@falaj/rules";

/** Says of each finding that the former pack does not make that it is new, so that an upgrade explains itself. */
export function withNewMarked(findings: readonly Finding[], former: readonly Finding[], packId: string): Finding[] {
  const known = new Set(former.map(keyOf));
  // A layer that stopped early might have made any finding, had it gone on.
  const stopped = new Set(former.filter(({ rule }) => rule === EVALUATION_RULE).map(({ layer }) => layer));
  const isNew = (finding: Finding): boolean =>
    former.length < MAX_FINDINGS && !stopped.has(finding.layer) && !known.has(keyOf(finding));
  const notice = `This rule is new in ${packId.replace("pint-ae-", "PINT-AE ")}.`;
  return findings.map((finding) =>
    isNew(finding)
      ? { ...finding, message: `${finding.message} ${notice}`, detail: { ...finding.detail, newIn: packId } }
      : finding,
  );
}

export function areAllAmong(findings: readonly Finding[], former: readonly Finding[]): boolean {
  const known = new Set(former.map(keyOf));
  return findings.every((finding) => finding.rule !== EVALUATION_RULE && known.has(keyOf(finding)));
}

function keyOf({ rule, path }: Finding): string {
  return `${rule} at ${path}`;
}
