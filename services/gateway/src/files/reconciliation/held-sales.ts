import { ledgerContract } from "@falaj/contracts/ledger";
import type { HeldSale, RegisterEntry } from "@falaj/contracts/reconciliation";
import { type Period, reportingContract, type SearchFilter, type SearchItem } from "@falaj/contracts/reporting";
import { decimal, isCreditNote, isDecimal, shownDecimals, toMoney } from "@falaj/invoice";
import { storable } from "@falaj/platform";
import type { Gateway } from "../../gateway.ts";
import { type Caller, HttpError } from "../../http/index.ts";
import { pagesOf } from "../../reports/pages.ts";
import { isWithin, numberKey } from "./match.ts";

/** Each may be listed in the answer. */
const MAX_SALES = 50_000;
const SALES_PER_PAGE = 1000;

type Figure =
  "invoiceId" | "issueDate" | "buyerName" | "currency" | "taxInclusiveAmount" | "taxTotalAmount" | "docType";
type Figures = Pick<SearchItem, "integrationId"> & Partial<Pick<SearchItem, Figure>>;

/** The sales that were issued in the period, and any others under a number that the register has and those lack. */
export async function heldSales(
  { calls }: Gateway,
  caller: Caller,
  period: Period,
  entries: readonly RegisterEntry[],
): Promise<HeldSale[]> {
  const reporting = calls.to(reportingContract);
  const salesOf = async function* (filter: SearchFilter): AsyncGenerator<HeldSale> {
    for await (const items of pagesOf(reporting, caller, { ...filter, side: "sales" }, SALES_PER_PAGE)) {
      yield* items.filter(({ rejected }) => !rejected).map(saleOf);
    }
  };
  const sales: HeldSale[] = [];
  for await (const sale of salesOf({ issueDateFrom: period.from, issueDateTo: period.to })) {
    if (sales.push(sale) <= MAX_SALES) continue;
    throw new HttpError(400, `The period has more than ${MAX_SALES.toLocaleString("en")} sales. Choose a shorter one.`);
  }
  // Oldest first, as in a register.
  sales.reverse();

  const wanted = new Set(
    entries.filter((entry) => isWithin(period, entry)).map(({ invoiceId }) => numberKey(invoiceId)),
  );
  for (const { invoiceId } of sales) wanted.delete(numberKey(invoiceId));
  if (wanted.size === 0) return sales;
  const issued = await calls
    .to(ledgerContract)
    .findIssued({ tenantId: caller.tenantId, integrationIds: [...wanted].map(storable) }, caller);
  for (const { integrationId, header } of issued) {
    if (!header.selfBilled) sales.push(saleOf({ ...header, integrationId, buyerName: header.buyer.name }));
  }
  // What a buyer billed for us is not kept under its number.
  for await (const sale of salesOf({ direction: "inbound" }))
    if (wanted.has(numberKey(sale.invoiceId))) sales.push(sale);
  return sales;
}

function saleOf({ integrationId, docType, currency = null, ...figures }: Figures): HeldSale {
  const isCredit = docType ? isCreditNote({ documentKind: docType }) : false;
  const signed = (amount: string | null | undefined): string => {
    const value = decimal(amount && isDecimal(amount) ? amount : "0");
    return toMoney(isCredit ? value.neg() : value, shownDecimals(currency));
  };
  return {
    invoiceId: figures.invoiceId ?? integrationId,
    integrationId,
    issueDate: figures.issueDate ?? null,
    buyerName: figures.buyerName ?? null,
    currency,
    total: signed(figures.taxInclusiveAmount),
    vat: signed(figures.taxTotalAmount),
    isCreditNote: isCredit,
  };
}
