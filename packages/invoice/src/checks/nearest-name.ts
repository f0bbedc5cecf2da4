import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 60;

function simplified(name: string): string {
  return name
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

/** The known name that was most likely meant. One that contains the other, as `paymentDueDate` does `dueDate`, is near. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const wanted = simplified(name);
  const remoteness = (candidate: string): number => {
    const other = simplified(candidate);
    const share = distance(wanted, other) / Math.max(wanted.length, other.length);
    return other.includes(wanted) || wanted.includes(other) ? share / 2 : share;
  };
  return known.map((candidate) => ({ candidate, far: remoteness(candidate) })).sort((a, b) => a.far - b.far)[0]
    ?.candidate;
}
