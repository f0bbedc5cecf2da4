import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 60;

/** What other systems call a field, where no likeness of spelling leads to it. */
const USUAL_NAMES = new Map(
  Object.entries({
    id: ["number", "invoicenumber", "invoiceno", "linenumber"],
    seller: ["supplier", "vendor"],
    buyer: ["customer", "client"],
    lines: ["items", "lineitems"],
    taxRegistrationId: ["trn", "vatnumber", "taxid"],
    endpoint: ["tin", "peppolid"],
    addressLine1: ["street"],
    countrySubdivision: ["emirate", "state", "region"],
    quantity: ["qty"],
    unitOfMeasureCode: ["unit", "uom"],
    itemNetPrice: ["unitprice"],
    itemTaxRate: ["vatrate"],
  }),
);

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
    if (USUAL_NAMES.get(candidate)?.includes(wanted)) return 0;
    const other = simplified(candidate);
    const share = distance(wanted, other) / Math.max(wanted.length, other.length);
    return other.includes(wanted) || wanted.includes(other) ? share / 2 : share;
  };
  return known.map((candidate) => ({ candidate, far: remoteness(candidate) })).sort((a, b) => a.far - b.far)[0]
    ?.candidate;
}
