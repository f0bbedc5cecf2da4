import type { SkippedRow } from "@falaj/contracts/files";
import type { Register, RegisterRequest } from "@falaj/contracts/reconciliation";
import type { FileRefused } from "@falaj/contracts/validator";
import { Directory } from "../invoices/directory.ts";
import { groupRows } from "../invoices/group.ts";
import { MAX_HEADER_WARNINGS, suggestingPreset, unreadSheets } from "../invoices/read-spreadsheet.ts";
import type { Sheet } from "../invoices/sheet.ts";
import { layoutWarnings } from "../layout/read-rows.ts";
import { FileRefusal, LIMITS, refusedBy } from "../table/limits.ts";
import { textOf } from "../table/table.ts";
import { occurrencesOf } from "./occurrences.ts";
import { openRegister } from "./open-register.ts";
import { registerEntryOf, withoutNumber } from "./register-entry.ts";

/** A sales register as its documents' numbers and totals. Every row is in an entry, unreadable or skipped. */
export function readRegister(request: RegisterRequest): Promise<Register | FileRefused> {
  return registerIn(request).catch(refusedBy);
}

async function registerIn({ file, products, rulePackId }: RegisterRequest): Promise<Register> {
  const opened = await openRegister(file);
  const sheets = suggestingPreset(opened, opened.sheets);
  if (sheets.every(({ rows }) => rows.length === 0)) {
    throw new FileRefusal("FILE_PARSE", "The file has a header and no rows under it.");
  }
  const shared = { directory: new Directory({ partners: [], products }), rulePackId, productCodes: new Set<string>() };
  const register: Register = {
    kind: "register",
    entries: [],
    unreadable: [],
    skipped: [],
    warnings: [],
    productCodes: [],
  };
  for (const sheet of sheets) {
    const sheetName = sheets.length > 1 ? sheet.table.sheet : undefined;
    const named = sheetName ? { sheet: sheetName } : {};
    const { groups, skipped } = groupRows(sheet);
    const documents = groups.flatMap((group) => occurrencesOf(group, sheet));
    const unnumbered = unnumberedAmong(skipped, sheet);
    demandWithinLimit(register.entries.length + register.unreadable.length + documents.length + unnumbered.size);
    for (const document of documents) {
      const entry = registerEntryOf(document, { ...shared, sheet, sheetName });
      if ("violations" in entry) register.unreadable.push(entry);
      else register.entries.push(entry);
    }
    for (const aside of skipped) {
      const { row } = aside;
      if (unnumbered.has(row))
        register.unreadable.push({ invoiceId: null, row, ...named, violations: [withoutNumber(row)] });
      else register.skipped.push({ ...aside, ...named });
    }
    // A register is expected to have columns that are not needed.
    register.warnings.push(
      ...layoutWarnings({ ...sheet.layout, unknown: [] }, sheet.table).slice(0, MAX_HEADER_WARNINGS),
    );
  }
  const skipped = [...register.skipped, ...unreadSheets(opened.book)];
  return { ...register, skipped, productCodes: [...shared.productCodes] };
}

function demandWithinLimit(documents: number): void {
  if (documents <= LIMITS.invoices) return;
  const message = `The file has more than ${LIMITS.invoices.toLocaleString("en")} invoices. Export and compare a shorter period at a time.`;
  throw new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS.invoices });
}

/** Bare figures under a list are its sums. Amid a list of documents they may be one that has lost its number. */
function unnumberedAmong(skipped: readonly SkippedRow[], { rows, layout }: Sheet): Set<number> {
  if (layout.provided.has("issue_date")) return new Set();
  const totals = new Set(skipped.flatMap(({ row, reason }) => (reason === "total" ? row : [])));
  const bare = rows
    .slice(0, -1)
    .filter(
      ({ source }) => totals.has(source.number) && !source.cells.some((cell) => /\p{L}{4}|sum/iu.test(textOf(cell))),
    );
  return new Set(bare.map(({ source }) => source.number));
}
