import { inspectEnvelope, inspectInvoice, inspectReceived, inspectUpload } from "@falaj/checking";
import { inspectSpreadsheet } from "@falaj/checking/spreadsheets";
import { outlineSpreadsheet, readNames, readPartners, readProducts, readRegister } from "@falaj/csv";

/** Pure functions of plain data, which give the same answer on any thread. */
export const tasks = {
  inspectEnvelope,
  inspectInvoice,
  inspectUpload,
  inspectReceived,
  inspectSpreadsheet,
  readNames,
  readPartners,
  readProducts,
  readRegister,
  outlineSpreadsheet,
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

export function runTasks<Name extends TaskName>(batch: readonly Task<Name>[]): Promise<OutputOf<Name>[]> {
  return Promise.all(batch.map(runTask));
}
