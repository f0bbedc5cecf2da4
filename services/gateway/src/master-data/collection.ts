import { isDeepStrictEqual } from "node:util";
import { type Acting, actionEvent, newId } from "@falaj/platform";
import { HttpError } from "../http/index.ts";
import { isUniqueViolation, type Store, type Tx } from "../store.ts";
import { type Entry, type EntryTable, rowOf, type Saved, savedOf } from "./store.ts";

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
    const part = { contains: q?.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
    const rows = await this.#table(this.#store.prisma).findMany({
      where: { tenantId, ...(q && { OR: [{ name: part }, { code: part }] }) },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      take: limit,
    });
    return rows.map(savedOf<Entry>);
  }

  async get(tenantId: string, id: string): Promise<Saved<Entry>> {
    const row = await this.#table(this.#store.prisma).findFirst({ where: { tenantId, id } });
    if (!row) throw this.#unknown(id);
    return savedOf(row);
  }

  /** A retry of a request whose answer was lost finds its own entry under the code. */
  create(caller: Acting, value: Entry): Promise<{ created: boolean; saved: Saved<Entry> }> {
    const row = rowOf(caller.tenantId, newId(), value);
    return this.#store.change(async (tx, publish) => {
      const { count } = await this.#table(tx).createMany({ data: [row], skipDuplicates: true });
      if (count > 0) {
        await publish(actionEvent(caller, `${this.#noun}.created`, row.id, { ...value }));
        return { created: true, saved: savedOf(row) };
      }
      const holder = await this.#table(tx).findFirst({ where: { tenantId: row.tenantId, code: row.code } });
      if (!holder || !isDeepStrictEqual(holder.data, value)) throw this.#codeTaken(value);
      return { created: false, saved: savedOf(holder) };
    });
  }

  async replace(caller: Acting, id: string, value: Entry): Promise<Saved<Entry>> {
    const { tenantId } = caller;
    try {
      return await this.#store.change(async (tx, publish) => {
        const { count } = await this.#table(tx).updateMany({
          where: { tenantId, id },
          data: rowOf(tenantId, id, value),
        });
        if (count === 0) throw this.#unknown(id);
        await publish(actionEvent(caller, `${this.#noun}.updated`, id, { ...value }));
        return { id, ...value };
      });
    } catch (error) {
      throw isUniqueViolation(error) ? this.#codeTaken(value) : error;
    }
  }

  remove(caller: Acting, id: string): Promise<void> {
    return this.#store.change(async (tx, publish) => {
      const { count } = await this.#table(tx).deleteMany({ where: { tenantId: caller.tenantId, id } });
      if (count === 0) throw this.#unknown(id);
      await publish(actionEvent(caller, `${this.#noun}.deleted`, id));
    });
  }

  #unknown(id: string): HttpError {
    return new HttpError(404, `There is no ${this.#noun} ${id}.`);
  }

  #codeTaken({ code }: Entry): HttpError {
    return new HttpError(409, `Another ${this.#noun} has the code ${code}. Change that one, or choose another code.`);
  }
}
