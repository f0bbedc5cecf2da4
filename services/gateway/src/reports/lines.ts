import type { Api } from "@falaj/contracts";
import {
  type BookLine,
  type Entry,
  filledBoxes,
  type reportingContract,
  type SearchFilter,
  type SearchItem,
} from "@falaj/contracts/reporting";
import type { Caller } from "../http/index.ts";

type LineRow = Partial<Omit<SearchItem, "boxes">> &
  Omit<BookLine, "boxes"> &
  Partial<Record<"box" | "secondBox" | "note" | "adjustment", string>>;

export const lineColumns = {
  invoice_id: "invoiceId",
  side: "side",
  document_kind: "docType",
  issue_date: "issueDate",
  tax_date: "taxDate",
  seller_name: "sellerName",
  seller_trn: "sellerTrn",
  buyer_name: "buyerName",
  buyer_trn: "buyerTrn",
  document_currency: "currency",
  kind: "kind",
  line_id: "lineId",
  description: "description",
  vat_category: "category",
  box: "box",
  also_in_box: "secondBox",
  amount_aed: "amount",
  vat_aed: "vat",
  adjustment_aed: "adjustment",
  note: "note",
  integration_id: "integrationId",
} satisfies Record<string, keyof LineRow>;

export async function* lineRowsOf(
  reporting: Api<typeof reportingContract>,
  caller: Caller,
  filter: SearchFilter,
): AsyncGenerator<LineRow[]> {
  const { tenantId } = caller;
  const { from, to, box, ...narrower } = filter;
  const isWanted = (boxes: readonly string[]): boolean => !box || boxes.includes(box);
  let cursor: string | null = null;
  do {
    const page = await reporting.listLines({ tenantId, filter, cursor }, caller);
    yield page.items.flatMap(({ document, lines }) =>
      lines.filter(({ boxes }) => isWanted(boxes)).map((line) => rowOf(document, line)),
    );
    cursor = page.nextCursor;
  } while (cursor);
  if (!from || !to || Object.values(narrower).some(Boolean)) return;
  const { entries } = await reporting.draftReturn({ tenantId, from, to }, caller);
  yield entries.filter((entry) => isWanted([entry.box])).map(rowOfEntry);
}

function rowOf(document: SearchItem, { boxes, ...line }: BookLine): LineRow {
  const isBox = (name: string): boolean => filledBoxes.some((box) => box === name);
  const [box, secondBox] = boxes.filter(isBox);
  return { ...document, ...line, box, secondBox, note: boxes.filter((name) => !isBox(name)).join(" ") || undefined };
}

function rowOfEntry({ date: taxDate, reason: description, box, amount, vat, adjustment }: Entry): LineRow {
  return { kind: "entry", taxDate, description, box, amount, vat, adjustment };
}
