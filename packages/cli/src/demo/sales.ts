import { decimal } from "@falaj/invoice";
import Papa from "papaparse";
import { type BusinessDay, numberOn } from "./business-days.ts";
import { buyerAbroad, localBuyers, pick, products } from "./company.ts";

type Row = Record<string, string | number | undefined>;

const DOLLAR = "3.6725";

const exported: Row = {
  buyer_code: buyerAbroad.code,
  currency: "USD",
  exchange_rate: DOLLAR,
  transaction_type: "00000001",
  tax_category: "Z",
  delivery_address: buyerAbroad.address.addressLine1,
  delivery_city: buyerAbroad.address.city,
  delivery_region: buyerAbroad.address.countrySubdivision,
};

/** The sandbox fails a document whose number asks it to. */
function fateOf({ serial }: BusinessDay): string {
  if (serial % 59 === 0) return "-FAIL-TRANSPORT";
  return serial % 71 === 0 ? "-FAIL-REPORT" : "";
}

function rowsOn(day: BusinessDay): Row[] {
  const { date, serial } = day;
  const fate = fateOf(day);
  if (serial % 4 === 0 && !fate) return [];
  const isExport = serial % 17 === 0 && !fate;
  const invoice = {
    invoice_id: numberOn("INV", day) + fate,
    issue_date: date,
    buyer_code: pick(localBuyers, serial).code,
    ...(isExport && exported),
  };
  const lines = Array.from({ length: 1 + (serial % 3) }, (_, at) => {
    const { code, unitPrice } = pick(products, serial * 2 + at);
    return {
      ...invoice,
      item_code: code,
      quantity: 2 + ((serial * (at + 7)) % 23),
      // A saved price is in dirhams.
      unit_price: isExport ? decimal(unitPrice).div(DOLLAR).toFixed(2) : undefined,
    };
  });
  if (serial % 19 !== 0) return lines;
  const returned = {
    ...lines[0],
    invoice_id: numberOn("CN", day),
    document_kind: "tax-credit-note",
    credit_note_reason: "DL8.61.1.D",
    adjustment_event_date: date,
    preceding_invoice_id: invoice.invoice_id,
    quantity: 1,
  };
  return [...lines, returned];
}

/** A spreadsheet that leaves buyers and most prices to the saved partners and products. */
export function salesOn(days: readonly BusinessDay[]): string {
  const rows = days.flatMap(rowsOn);
  if (rows.length === 0) return "";
  return Papa.unparse(rows, { columns: [...new Set(rows.flatMap(Object.keys))] });
}
