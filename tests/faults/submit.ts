import { type Answer, until } from "../harness/index.ts";
import type { Dice } from "./dice.ts";
import { planSubmissions, type Sent, type Submission } from "./submissions.ts";
import type { World } from "./world.ts";

/** Resolves when the request is acknowledged, with the means to learn what became of each invoice. */
type Send = (submission: Submission) => Promise<() => Promise<string[]>>;

const JOB_PATIENCE_MS = 300_000;

const asFile =
  (mediaType: string): Send =>
  async ({ seller, content }) => {
    const answer = await seller.erp.send("POST", "/ingest/file", content, { "content-type": mediaType });
    const { items } = bodyOf(answer, 200);
    const kinds = items.map((item: { kind: string }) => (item.kind === "invalid" ? JSON.stringify(item) : item.kind));
    return async () => kinds;
  };

const senders: Record<Submission["way"], Send> = {
  sync: async ({ seller, content }) => {
    const { created } = bodyOf(await seller.erp.send("POST", "/ingest", content), 200, 201);
    return async () => [created ? "created" : "duplicate"];
  },
  async: async ({ seller, content }) => {
    const { statusUrl } = bodyOf(await seller.erp.send("POST", "/ingest/async", content), 202);
    return async () => {
      const isOver = ({ status }: { status: string }): boolean => !["queued", "processing"].includes(status);
      const job = await until(() => seller.erp.read(statusUrl), isOver, JOB_PATIENCE_MS);
      return [job.result?.kind ?? JSON.stringify(job)];
    };
  },
  csv: asFile("text/csv"),
  xml: asFile("application/xml"),
};

/** Gives the function that reads the results, so that nobody asks after an async job while the faults last. */
export async function submit(submission: Submission): Promise<() => Promise<void>> {
  const { way, invoices } = submission;
  const results = await senders[way](submission);
  return async () => {
    for (const [index, result] of (await results()).entries()) invoices[index]?.answers.push(result);
  };
}

/** One client in five is impatient, and sends the same request to both gateways at once. */
export async function submitAsSomeDo(submission: Submission, dice: Dice): Promise<(() => Promise<void>)[]> {
  const isDoubled = dice.below(5) === 0;
  const [read, readAgain] = await Promise.all([submit(submission), isDoubled && submit(submission)]);
  // The two answers of an async request name one job.
  return readAgain && submission.way !== "async" ? [read, readAgain] : [read];
}

/** Resolves once all are admitted. */
export async function sendSeries(world: World, series: string, count: number, dice: Dice): Promise<Sent[]> {
  const submissions = [...planSubmissions(world, series, count, dice.for(series))];
  await Promise.all(submissions.map(async (submission) => (await submit(submission))()));
  return submissions.flatMap(({ invoices }) => invoices);
}

function bodyOf({ status, body }: Answer, ...expected: number[]): Answer["body"] {
  if (!expected.includes(status)) throw new Error(`A valid invoice got ${status}: ${JSON.stringify(body)}`);
  return body;
}
