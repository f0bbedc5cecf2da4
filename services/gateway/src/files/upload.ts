import { type FileQuery, SPREADSHEET_TYPES, type Spreadsheet, spreadsheetContract } from "@falaj/contracts/files";
import type { CsvMapping } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import { type OwnCode, type RulePackId, violation } from "@falaj/invoice";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { ANY_BYTES } from "../http/content-type.ts";
import { findMapping } from "../master-data/store.ts";

export interface Upload {
  readonly caller: Acting;
  readonly body: Uint8Array;
  readonly mediaType: string;
  readonly query: FileQuery;
  readonly headers?: { readonly "content-type"?: string | undefined };
  /** In place of the saved one that the query names. */
  readonly mapping?: CsvMapping | undefined;
  readonly dryRunPack?: RulePackId | undefined;
}

const FORMATS = ["csv", "xlsx"] as const;

export function refusal(rule: OwnCode, message: string, path = ""): FileRefused {
  return { kind: "file-refused", violations: [violation(rule, path, message)] };
}

/** A scanned upload with its saved mapping. `otherTypes` names, for the refusal, what else than a workbook the route takes. */
export async function spreadsheetOf(
  { prisma, calls }: Pick<Gateway, "prisma" | "calls">,
  upload: Upload,
  otherTypes: string,
): Promise<Spreadsheet | FileRefused> {
  const { caller, body: bytes, mediaType } = upload;
  const { mapping: name, preset, sheet, dateOrder, decimalMark, encoding } = upload.query;
  const format = FORMATS.find((each) => SPREADSHEET_TYPES[each] === mediaType);
  if (!format) {
    const sent = mediaType ? `The Content-Type is ${mediaType}.` : "The request has no Content-Type.";
    const where = mediaType === ANY_BYTES ? " If your client cannot, name the type in ?contentType=." : "";
    return refusal(
      "FILE_CONTENT_TYPE",
      `${sent} Send the file itself as the body, as ${otherTypes} or ${SPREADSHEET_TYPES.xlsx}.${where}`,
    );
  }
  const infected = await calls.to(spreadsheetContract).scanFile({ bytes }, caller);
  if (infected) return infected;
  const mapping = upload.mapping ?? (name === undefined ? undefined : await findMapping(prisma, caller.tenantId, name));
  if (name !== undefined && !mapping) {
    return refusal("FILE_PARSE", `There is no mapping ${name}. Save it with PUT /csv-mappings/{name}.`, "mapping");
  }
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(upload.headers?.["content-type"] ?? "")?.[1];
  return { preset, sheet, dateOrder, decimalMark, encoding, charset, bytes, format, mapping };
}
