import { randomUUID } from "node:crypto";
import type { Criteria } from "@falaj/checking";
import { inspectItem } from "@falaj/checking/spreadsheets";
import type { Spreadsheet } from "@falaj/contracts/files";
import type { MasterData, Profile } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import { locate, readPartners, readProducts, readSpreadsheet } from "@falaj/csv";
import {
  type CheckedEntry,
  checkMapping,
  checkPartner,
  checkProduct,
  checkProfile,
  type Merged,
  mergePartners,
  mergeProducts,
  without,
} from "@falaj/csv/master-data";
import { buildNewInvoice, inOwnFields, readNewInvoice } from "@falaj/csv/new-invoice";
import { dayInUae, isObject, type Violation } from "@falaj/invoice";
import { readBytes, readInput } from "./inputs.ts";
import { type Judgement, judgementOf, type OpenFile, placed, refusedFile } from "./judgement.ts";
import { conventionsIn, type FileOptions } from "./options.ts";
import { invoiceIdIn, readJson } from "./read-json.ts";

type Options = FileOptions & { profile: string };

export async function openSpreadsheet(
  file: Pick<Spreadsheet, "format" | "bytes">,
  options: Options,
  criteria: Criteria,
): Promise<OpenFile> {
  const masterData = await masterDataOf(options);
  const mapping = options.mapping
    ? accepted(options.mapping, checkMapping(without(await jsonIn(options.mapping), "name")))
    : undefined;
  const read = await readSpreadsheet({ ...file, ...conventionsIn(options), mapping }, masterData, criteria.rulePackId);
  if (read.kind === "file-refused") return refusedFile(read);

  const facts = withPairsOf(masterData, criteria);
  const invoices = read.items.map((make) => (): Judgement => {
    const item = make();
    const judgement = { ...judgementOf(inspectItem(item, facts), item.invoiceId), sourceRef: item.sourceRef };
    return placed(judgement, (found) => locate(found, item.positions));
  });
  return { invoices, skipped: read.skipped, cellAt: read.cellAt };
}

/** The body of `POST /invoices` is built as a spreadsheet's invoice is. */
export async function judgeNewInvoice(body: unknown, options: FileOptions, criteria: Criteria): Promise<Judgement> {
  const { profile } = options;
  if (!profile) throw new Error("An invoice with a `number` names no seller. Give --profile <file>.");
  const invoiceId = invoiceIdIn(body);
  const read = readNewInvoice(body);
  if (read.kind === "invalid") return { invoiceId, violations: read.violations, warnings: [] };
  const masterData = await masterDataOf({ ...options, profile });
  const built = buildNewInvoice(read.value, masterData, dayInUae(), criteria.rulePackId);
  const judgement = judgementOf(inspectItem(built, withPairsOf(masterData, criteria)), invoiceId);
  const own = (findings: readonly Violation[]): Violation[] => inOwnFields(findings, read.value.entry);
  return { ...judgement, violations: own(judgement.violations), warnings: own(judgement.warnings) };
}

function withPairsOf({ profile, partners }: MasterData, criteria: Criteria): Criteria {
  const pairsOnRecord = [profile, ...partners].flatMap(({ tin, trn }) => (tin && trn ? { tin, trn } : []));
  return { ...criteria, pairsOnRecord };
}

export async function readProfile(file: string): Promise<Profile> {
  return accepted(file, checkProfile(await jsonIn(file)));
}

async function masterDataOf(files: Options): Promise<MasterData> {
  const profile = await readProfile(files.profile);
  if (!profile.tin) throw new Error(`${files.profile}: Give the profile a trn or a tin.`);
  return {
    profile,
    partners: await listIn(files.partners, checkPartner, async (file) => {
      const read = await readPartners(file);
      return read.kind === "read" ? mergePartners([], read, randomUUID) : read;
    }),
    products: await listIn(files.products, checkProduct, async (file) => {
      const read = await readProducts(file);
      return read.kind === "read" ? mergeProducts([], read, randomUUID) : read;
    }),
  };
}

async function listIn<Entry>(
  file: string | undefined,
  check: (entry: unknown) => CheckedEntry<Entry>,
  importList: (file: Spreadsheet) => Promise<Merged<Entry> | FileRefused>,
): Promise<Entry[]> {
  if (!file) return [];
  const { format, bytes } = await readInput(file);
  if (format === "csv" || format === "xlsx") {
    const list = await importList({ format, bytes });
    const violations = "kind" in list ? list.violations : list.items.flatMap((item) => item.violations);
    return accepted(
      file,
      "kind" in list || violations.length > 0
        ? { kind: "invalid", violations }
        : { kind: "valid", value: [...list.changed.values()] },
    );
  }
  const json = await jsonIn(file);
  const entries = isObject(json) ? json.items : json;
  if (!Array.isArray(entries)) throw new Error(`${file} must hold a list, or an object with one in "items".`);
  return entries.map((entry, index) => accepted(`${file}, entry ${index + 1}`, check(without(entry, "id"))));
}

async function jsonIn(file: string): Promise<unknown> {
  const read = await readJson(readBytes(file));
  return accepted(file, read.kind === "read" ? { kind: "valid", value: read.value } : { ...read, kind: "invalid" });
}

function accepted<Value>(source: string, verdict: CheckedEntry<Value>): Value {
  if (verdict.kind === "valid") return verdict.value;
  throw new Error(verdict.violations.map(({ message }) => `${source}: ${message}`).join("\n"));
}
