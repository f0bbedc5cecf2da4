import type { PartnerRow, ReadPartners, Spreadsheet } from "@falaj/contracts/files";
import type { Partner } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import type { Violation } from "@falaj/invoice";
import { present } from "@falaj/invoice/calculator";
import { problemOfTrn } from "../cells/damage.ts";
import type { ByColumn } from "../layout/column.ts";
import { cellsOfRow, columnFinder, expectedHeaders, layoutOf, looseWord } from "../layout/layout.ts";
import { atCell, conventionsOf, layoutWarnings, missingColumns, overflowOf, rowReader } from "../layout/read-rows.ts";
import { FileRefusal, LIMITS, refusedBy } from "../table/limits.ts";
import { readTable } from "../table/read-table.ts";
import { textOf } from "../table/table.ts";
import { PARTNER_COLUMNS, type PartnerColumn } from "./columns.ts";

const findColumn = columnFinder(PARTNER_COLUMNS);

/** A list of customers as partners. Each has only what its row states, so that an import can update a saved one. */
export async function readPartners(file: Spreadsheet): Promise<ReadPartners | FileRefused> {
  return readList(file).catch(refusedBy);
}

/** What is wrong with a partner's field, as a violation at the cell that it came from. */
export function atPartnerCell(row: number, { path, message }: Violation): Violation {
  return atCell(row, findColumn(path.replace(/^address\.|\[\d+\]$/, "")) ?? "name", message);
}

async function readList(file: Spreadsheet): Promise<ReadPartners> {
  const table = await readTable(file, expectedHeaders(PARTNER_COLUMNS, file.mapping));
  const layout = layoutOf(table, PARTNER_COLUMNS, file.mapping);
  if (!layout.provided.has("name")) throw missingColumns(["name"], table, layout);
  if (table.rows.length > LIMITS.partners) {
    const message = `The file has more than ${LIMITS.partners.toLocaleString("en")} partners. Split it into smaller files.`;
    throw new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS.partners });
  }
  const listed = table.rows
    .filter(({ cells }) => !layout.skips.some(({ index, words }) => words.has(looseWord(textOf(cells[index])))))
    .map((source) => ({ source, cells: { ...layout.defaults, ...cellsOfRow(source, layout) } }));
  const read = rowReader(PARTNER_COLUMNS, conventionsOf(listed, PARTNER_COLUMNS, table, file));
  const rows = listed.map(({ source, cells }): PartnerRow => {
    const row = source.number;
    const { values, problems } = read(row, cells);
    const trnProblem = values.trn && !values.tin?.includes(":") ? problemOfTrn(values.trn) : undefined;
    const violations = [...overflowOf(source, table, "name"), ...problems];
    if (trnProblem) violations.push(atCell(row, "trn", trnProblem));
    return { row, partner: partnerOf(values), violations };
  });
  return { kind: "read", rows, warnings: layoutWarnings(layout, table) };
}

function partnerOf(values: ByColumn<PartnerColumn, string>): Partial<Partner> {
  return present({
    name: values.name,
    code: values.code,
    aliases: values.aliases?.split(/[;|\n]/).flatMap((alias) => alias.trim() || []),
    trn: values.trn,
    tin: values.tin,
    identifier: values.identifier,
    legalRegistrationId: values.legal_id,
    // Whoever saves a partner checks its type.
    legalRegistrationIdType: values.legal_id_type as Partner["legalRegistrationIdType"],
    legalRegistrationAuthority: values.legal_authority,
    paymentTermsDays: values.payment_terms_days === undefined ? undefined : Number(values.payment_terms_days),
    address: present({
      addressLine1: values.address,
      city: values.city,
      countrySubdivision: values.emirate,
      countryCode: values.country,
    }),
  });
}
