import { isDeepStrictEqual } from "node:util";
import { contentHash, fold } from "@falaj/invoice";
import { type Acting, actionEvent, newId } from "@falaj/platform";
import { HttpError } from "../http/index.ts";
import { isUniqueViolation, type Publish, type Store, type Tx } from "../store.ts";
import { type Entry, type EntryTable, rowOf, type Saved, savedOf } from "./store.ts";

export interface Target {
  readonly id: string;
  /** The request's `If-Match`. */
  readonly ifMatch: string | undefined;
}

/** For its `ETag`. */
export function versionOf(entry: object): string {
  return contentHash(entry).slice(0, 32);
}

export function demandMatch(noun: string, entry: object | undefined, ifMatch: string): void {
  // A proxy that compresses marks a tag as weak, and people leave out its quotes.
  if (entry && (ifMatch.trim() === "*" || ifMatch.includes(versionOf(entry)))) return;
  throw new HttpError(412, `The ${noun} has changed since it was read. Read it again, and repeat your change.`);
}

/** A tenant's partners or its products. Each change is committed with its audit record. */
export class Collection {
  readonly #noun: string;
  readonly #table: (tx: Tx) => EntryTable;
  readonly #store: Store;

  constructor(noun: string, table: (tx: Tx) => EntryTable, store: Store) {
    this.#noun = noun;
    this.#table = table;
    this.#store = store;
  }

  async list(tenantId: string, { q, limit }: { q?: string; limit?: number }): Promise<Saved<Entry>[]> {
    const rows = await this.#table(this.#store.prisma).findMany({
      where: { tenantId },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      take: q ? undefined : limit,
    });
    const entries = rows.map(savedOf<Entry & { aliases?: string[]; trn?: string }>);
    if (!q) return entries;
    // The database cannot fold Arabic spelling, and a tenant's list is short enough to read.
    const words = fold(q).split(" ");
    const found = entries.filter(({ name, code, trn, aliases = [] }) => {
      const text = fold([name, code, trn, ...aliases].join(" "));
      return words.every((word) => text.includes(word));
    });
    return found.slice(0, limit);
  }

  async get(tenantId: string, id: string): Promise<Saved<Entry>> {
    const row = await this.#table(this.#store.prisma).findFirst({ where: { tenantId, id } });
    if (!row) throw this.#unknown(id);
    return savedOf(row);
  }

  /** A retry of a request whose answer was lost finds its own entry under the code. */
  create(caller: Acting, value: Entry): Promise<{ created: boolean; saved: Saved<Entry> }> {
    const row = rowOf(caller.tenantId, newId(), value);
    return this.#change(caller.tenantId, async (table, publish) => {
      const { count } = await table.createMany({ data: [row], skipDuplicates: true });
      if (count > 0) {
        await publish(actionEvent(caller, `${this.#noun}.created`, row.id, { ...value }));
        return { created: true, saved: savedOf(row) };
      }
      const holder = await table.findFirst({ where: { tenantId: row.tenantId, code: row.code } });
      if (!holder || !isDeepStrictEqual(holder.data, value)) throw this.#codeTaken(value);
      return { created: false, saved: savedOf(holder) };
    });
  }

  replace(caller: Acting, { id, ifMatch }: Target, value: Entry): Promise<Saved<Entry>> {
    const { tenantId } = caller;
    return this.#change(tenantId, async (table, publish) => {
      await this.#demandMatch(table, tenantId, { id, ifMatch });
      await table.updateMany({ where: { tenantId, id }, data: rowOf(tenantId, id, value) });
      await publish(actionEvent(caller, `${this.#noun}.updated`, id, { ...value }));
      return { id, ...value };
    }).catch((error: unknown) => {
      throw isUniqueViolation(error) ? this.#codeTaken(value) : error;
    });
  }

  remove(caller: Acting, { id, ifMatch }: Target): Promise<void> {
    const { tenantId } = caller;
    return this.#change(tenantId, async (table, publish) => {
      const { name } = await this.#demandMatch(table, tenantId, { id, ifMatch });
      await table.deleteMany({ where: { tenantId, id } });
      await publish(actionEvent(caller, `${this.#noun}.deleted`, id, { name }));
    });
  }

  #change<Result>(tenantId: string, work: (table: EntryTable, publish: Publish) => Promise<Result>): Promise<Result> {
    return this.#store.changeInTurn(tenantId, (tx, publish) => work(this.#table(tx), publish));
  }

  async #demandMatch(table: EntryTable, tenantId: string, { id, ifMatch = "*" }: Target): Promise<Saved<Entry>> {
    const row = await table.findFirst({ where: { tenantId, id } });
    if (!row) throw this.#unknown(id);
    const saved = savedOf<Entry>(row);
    demandMatch(this.#noun, saved, ifMatch);
    return saved;
  }

  #unknown(id: string): HttpError {
    return new HttpError(404, `There is no ${this.#noun} ${id}.`);
  }

  #codeTaken({ code }: Entry): HttpError {
    return new HttpError(409, `Another ${this.#noun} has the code ${code}. Change that one, or choose another code.`);
  }
}
