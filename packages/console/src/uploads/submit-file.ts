import { request } from "../api/request.ts";
import { type Checked, checkFile, queryOf } from "./check-file.ts";

/** So that a request's address stays short enough for any proxy. */
const RANGES_IN_A_JOB = 600;

export type Submission = { readonly jobId: string } | { readonly changed: Checked };

/** Hands the chosen invoices to the server, unless a partner or the layout has changed them since they were shown. */
export async function submitFile(shown: Checked, indexes: readonly number[]): Promise<Submission> {
  const now = await checkFile(shown);
  const contentOf = ({ items }: Checked): string => JSON.stringify(indexes.map((index) => items[index]?.envelope));
  if (contentOf(now) !== contentOf(shown)) return { changed: now };

  const ranges: [number, number][] = [];
  for (const index of indexes) {
    const last = ranges.at(-1);
    if (last?.[1] === index - 1) last[1] = index;
    else ranges.push([index, index]);
  }
  let jobId = "";
  while (ranges.length > 0) {
    const only = ranges
      .splice(0, RANGES_IN_A_JOB)
      .map((range) => range.join("-"))
      .join();
    const query = { ...queryOf(shown), name: shown.file.name, only };
    jobId = (await request("POST /ingest/file/jobs", { file: shown.file, query })).id;
  }
  return { jobId };
}
