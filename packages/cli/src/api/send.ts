import type { FalajClient } from "@falaj/client";
import type { FileQuery } from "@falaj/contracts/files";
import { Diagnostics } from "../files/diagnostics.ts";
import { filesAt, readInput } from "../files/inputs.ts";
import { conventionsIn } from "../files/options.ts";
import { Progress } from "../terminal/progress.ts";
import { paintFor, printable, printJson } from "../terminal/text.ts";
import { connectToApi } from "./connect.ts";
import type { ApiOptions } from "./options.ts";
import { reasonsForFailure } from "./status.ts";
import { type Sent, type SentFile, submit } from "./submit.ts";

export type SendOptions = ApiOptions & FileQuery;

const WORDS: Record<Sent["kind"], string> = {
  created: "admitted",
  duplicate: "already admitted",
  conflict: "refused: this number is taken by other content. Correct that invoice with a credit note",
  invalid: "refused",
};

/** Sends files in order, so that a credit note follows its invoice. Gives the exit code. */
export async function send(paths: readonly string[], options: SendOptions): Promise<number> {
  const paint = paintFor(process.stdout);
  const names = filesAt(paths);
  const client = connectToApi(process.env, options.tenant);
  const progress = new Progress();
  const files: SentFile[] = [];
  try {
    for (const name of names) {
      const input = await readInput(name);
      const sent = await submit(client, input, { mapping: options.mapping, ...conventionsIn(options) });
      files.push(sent);
      progress.clear();
      const diagnostics = new Diagnostics(input, paint);
      const lines = sent.items.map(
        (item) =>
          `${diagnostics.of(item)}${printable(item.invoiceId ?? input.name)}  ${item.message ? `refused: ${printable(item.message)}` : WORDS[item.kind]}\n`,
      );
      if (!options.json) process.stdout.write(diagnostics.ofSkipped(sent.skipped) + lines.join(""));
      progress.show(files.length / names.length);
    }
    if (options.wait) await follow(client, files, options, progress);
  } finally {
    // Whoever is cut off halfway must still learn what was admitted.
    progress.clear();
    if (options.json) printJson({ files });
  }
  return exitCodeOf(
    files.flatMap(({ items }) => items),
    options,
  );
}

function isAdmitted({ kind }: Sent): boolean {
  return kind === "created" || kind === "duplicate";
}

async function follow(
  client: FalajClient,
  files: readonly SentFile[],
  { timeout, json }: SendOptions,
  progress: Progress,
): Promise<void> {
  const admitted = files.flatMap(({ items }) => items.filter(isAdmitted));
  const deadline = Date.now() + timeout * 1000;
  for (const [index, item] of admitted.entries()) {
    const document = await client.waitForOutcome(item.integrationId ?? "", { timeoutMs: deadline - Date.now() });
    item.outcome = document.outcome;
    const verdict = document.outcome === "partial" ? `still pending after ${timeout} s` : document.outcome;
    if (json) progress.show(index / admitted.length);
    else console.log(printable([document.integrationId, verdict, ...reasonsForFailure(document)].join("  ")));
  }
}

function exitCodeOf(items: readonly Sent[], { wait }: SendOptions): number {
  if (items.some((item) => !isAdmitted(item) || item.outcome === "failed")) return 1;
  return wait && items.some(({ outcome }) => outcome === "partial") ? 2 : 0;
}
