import {
  type CheckedItem,
  type Names,
  type SkippedRow,
  type Spreadsheet,
  spreadsheetContract,
  XML_TYPES,
} from "@falaj/contracts/files";
import type { MasterData } from "@falaj/contracts/master-data";
import { type FileRefused, validatorContract } from "@falaj/contracts/validator";
import { type Acting, UnknownCall } from "@falaj/platform";
import { readdressed } from "../admission/readdress.ts";
import type { Gateway } from "../gateway.ts";
import { loadPartners, loadProducts } from "../master-data/named.ts";
import { findSeller } from "../master-data/store.ts";
import { spreadsheetOf, type Upload } from "./upload.ts";

export interface Handled<Item> {
  readonly kind: "handled";
  readonly items: Item[];
  readonly skipped: SkippedRow[];
}

/** To load this many costs less than to read a file twice, first for the names in it. */
const FEW_ENTRIES = 200;

export const FILE_TYPES = `${XML_TYPES.join(", ")}, text/csv`;

export type IndexedItem = CheckedItem & { readonly index: number };

type Handle<Item> = (items: readonly IndexedItem[], total: number) => Promise<Item[]>;

export function isXml({ mediaType }: Pick<Upload, "mediaType">): boolean {
  return XML_TYPES.some((type) => type === mediaType);
}

/** A dry run holds a whole file's items, and has no use for their largest part. */
export function withoutUbl(item: IndexedItem): IndexedItem {
  return item.checked.kind === "judged" ? { ...item, checked: { ...item.checked, ubl: "" } } : item;
}

/** Has a file scanned and checked, and gives its invoices to `handle` in file order, a part at a time. */
export function checkFile<Item>(
  gateway: Gateway,
  upload: Upload,
  handle: Handle<Item>,
): Promise<Handled<Item> | FileRefused> {
  return (isXml(upload) ? checkUbl : checkSpreadsheet)(gateway, upload, handle);
}

async function checkUbl<Item>(
  { calls, factsOf }: Gateway,
  { caller, body: bytes, dryRunPack }: Upload,
  handle: Handle<Item>,
): Promise<Handled<Item> | FileRefused> {
  const facts = { ...(await factsOf(caller)), dryRunPack };
  const checked = await calls.to(validatorContract).checkUbl({ bytes, facts }, caller);
  if (checked.kind === "file-refused") return checked;
  const invoiceId = checked.kind === "judged" ? checked.invoice.id : (checked.invoiceId ?? null);
  return {
    kind: "handled",
    items: await handle([{ index: 0, sourceRef: { kind: "xml" }, invoiceId, checked }], 1),
    skipped: [],
  };
}

async function checkSpreadsheet<Item>(
  gateway: Gateway,
  upload: Upload,
  handle: Handle<Item>,
): Promise<Handled<Item> | FileRefused> {
  const { caller, dryRunPack } = upload;
  const file = await spreadsheetOf(gateway, upload, FILE_TYPES);
  if ("kind" in file) return file;
  const facts = { ...(await gateway.factsOf(caller)), dryRunPack };
  const masterData = await masterDataOf(gateway, caller, file, facts.participantIds);
  if ("kind" in masterData) return masterData;

  const validator = gateway.calls.to(spreadsheetContract);
  const items: Item[] = [];
  for (let from = 0; ; ) {
    const part = await validator.checkSpreadsheet({ file, masterData, facts, from }, caller);
    if (part.kind === "file-refused") return part;
    const addressed = part.items.map(async (item, at) => ({
      ...item,
      index: from + at,
      checked: await readdressed(gateway, caller, item.checked, facts),
    }));
    items.push(...(await handle(await Promise.all(addressed), part.total)));
    from += part.items.length;
    if (from >= part.total) return { kind: "handled", items, skipped: part.skipped };
  }
}

async function masterDataOf(
  { prisma, db, calls }: Gateway,
  caller: Acting,
  file: Spreadsheet,
  participantIds: readonly string[],
): Promise<MasterData | FileRefused> {
  const { tenantId } = caller;
  const profile = await findSeller(prisma, tenantId, participantIds);
  if ("rule" in profile) return { kind: "file-refused", violations: [profile] };
  const load = async (wanted: Names | { limit?: number }): Promise<MasterData> => {
    const [partners, products] = await Promise.all([
      loadPartners(db, tenantId, wanted),
      loadProducts(db, tenantId, wanted),
    ]);
    return { profile, partners, products };
  };
  const few = await load({ limit: FEW_ENTRIES });
  if (few.partners.length < FEW_ENTRIES && few.products.length < FEW_ENTRIES) return few;
  const names = await calls
    .to(spreadsheetContract)
    .readNames(file, caller)
    .catch((error: unknown) => {
      if (error instanceof UnknownCall) return undefined;
      throw error;
    });
  return names?.kind === "file-refused" ? names : load(names ?? {});
}
