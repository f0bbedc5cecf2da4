import {
  type Boxes,
  type Entry,
  noteCodes,
  noteMessages,
  type Posting,
  type TaxPeriod,
  type VatReturn,
} from "@falaj/contracts/reporting";
import { sum, toMoney } from "@falaj/invoice";
import { type Queryable, Unavailable } from "@falaj/platform";
import { tables } from "#tables";
import { boxesOf } from "./boxes.ts";
import { listEntries } from "./entries.ts";

export type Scope = TaxPeriod & { readonly tenantId: string };

export interface Figures {
  readonly boxes: Boxes;
  readonly entries: Entry[];
  readonly postings: readonly (Posting & { documents: number })[];
}

/** A return that lacked some documents would look like any other. */
export async function demandIndexed(db: Queryable, tenantId: string): Promise<void> {
  const [waiting] = await db.query(
    tables
      .selectFrom("documents")
      .select("revision")
      .where("tenantId", "=", tenantId)
      .where("boxes", "is", null)
      .limit(1),
  );
  if (waiting) throw new Unavailable("The return is being prepared after an upgrade. Try again in a few minutes.");
}

export async function readFigures(db: Queryable, scope: Scope): Promise<Figures> {
  const postings = await db.query(
    tables
      .selectFrom("boxTallies")
      .select(({ fn }) => [
        "box",
        fn.sum<number>("documents").as("documents"),
        fn.sum<string>("amount").as("amount"),
        fn.sum<string>("vat").as("vat"),
      ])
      .where("tenantId", "=", scope.tenantId)
      .where((eb) => eb.between("taxDate", scope.from, scope.to))
      .groupBy("box"),
  );
  const entries = await listEntries(db, scope);
  return { boxes: boxesOf([...postings, ...entries]), entries, postings };
}

export function notesOf(postings: Figures["postings"]): VatReturn["notes"] {
  return noteCodes.flatMap((code) => {
    const own = postings.filter(({ box }) => box === code);
    const documents = own.reduce((total, each) => total + each.documents, 0);
    const total = (column: "amount" | "vat"): string => toMoney(sum(own.map((each) => each[column])));
    return documents > 0
      ? { code, message: noteMessages[code], documents, amount: total("amount"), vat: total("vat") }
      : [];
  });
}
