import { readPartners } from "@falaj/csv";
import { inspectEnvelope, inspectInvoice } from "../checking/inspect-json.ts";
import { inspectReceived } from "../checking/inspect-received.ts";
import { inspectUpload } from "../checking/inspect-upload.ts";
import { inspectSpreadsheet } from "../spreadsheets/inspect-spreadsheet.ts";

/** Pure functions of plain data, which give the same answer on any thread. */
export const tasks = {
  inspectEnvelope,
  inspectInvoice,
  inspectUpload,
  inspectReceived,
  inspectSpreadsheet,
  readPartners,
};

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface Task<Name extends TaskName> {
  readonly name: Name;
  readonly input: InputOf<Name>;
}

export async function runTask<Name extends TaskName>({ name, input }: Task<Name>): Promise<OutputOf<Name>> {
  return (tasks[name] as (input: InputOf<Name>) => OutputOf<Name>)(input);
}
