import type { FileOutline, FileQuery } from "@falaj/contracts/files";
import type { CsvPreset } from "@falaj/contracts/master-data";
import type { Reconciliation } from "@falaj/contracts/reconciliation";
import type { Period } from "@falaj/contracts/reporting";
import type { Violation } from "@falaj/invoice";
import { request } from "../api/request.ts";
import { copyOf, isXml, refusalsIn } from "../uploads/check-file.ts";
import { type Layout, layoutsFor } from "../uploads/layouts.ts";

/** A file, with the ways in which it could be read. */
export interface OpenedRegister {
  readonly file: File;
  readonly sheets: FileOutline["sheets"];
  readonly layouts: readonly Layout[];
  readonly presets: readonly CsvPreset[];
  /** The one saved layout that fits, as an upload would use it. */
  readonly mapping: string | undefined;
}

export async function openRegister(chosen: File): Promise<OpenedRegister> {
  const file = await copyOf(chosen);
  const [outline, saved, presets] = await Promise.all([
    isXml(file) ? undefined : request("POST /validate/file/outline", { file }).catch(refused),
    request("GET /csv-mappings"),
    request("GET /csv-presets"),
  ]);
  const read = outline && "columns" in outline ? outline : undefined;
  const [layout, rival] = read ? layoutsFor(read, saved.items) : [];
  const mapping = rival ? undefined : layout?.name;
  return { file, sheets: read?.sheets ?? [], layouts: saved.items, presets: presets.items, mapping };
}

export function compare(file: File, query: Partial<Period> & FileQuery): Promise<Reconciliation | Refused> {
  return request("POST /reports/reconcile", { file, query }).catch(refused);
}

export interface Refused {
  readonly refusals: readonly Violation[];
}

function refused(error: unknown): Refused {
  return { refusals: refusalsIn(error) };
}
