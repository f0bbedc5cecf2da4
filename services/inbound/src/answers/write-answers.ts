import type { Api } from "@falaj/contracts";
import type { ledgerContract, WrittenAnswer } from "@falaj/contracts/ledger";
import type { Inbox } from "@falaj/peppol";
import { anyOf, type Claim, type Database, type Logger } from "@falaj/platform";
import { writeMls } from "@falaj/ubl/mls";
import { MLS, wrapInSbdh } from "@falaj/ubl/sbdh";
import { tables } from "#tables";
import { receiversOf } from "./answer.ts";

interface Parts {
  readonly db: Database;
  readonly log: Logger;
  readonly inbox: Inbox;
  readonly ledger: Api<typeof ledgerContract>;
  readonly providerId: string;
}

/** Addresses the answers that we owe, and gives them to the ledger to send. */
export async function writeAnswers(
  { db, log, inbox, ledger, providerId: sender }: Parts,
  { jobs }: Claim<null>,
): Promise<void> {
  const pending = await db.query(
    tables
      .selectFrom("answers")
      .selectAll()
      .where("id", "=", anyOf(jobs.map(({ id }) => id)))
      .where("state", "=", "pending"),
  );
  const written: WrittenAnswer[] = [];
  const unaddressed: string[] = [];
  for (const answer of pending) {
    const { id, verdict, createdAt, sendingSince } = answer;
    const [envelope, fallback] = (await receiversOf(answer, inbox)).map((receiver) => {
      const mls = writeMls({ id, sender, receiver, ...verdict }, createdAt);
      return wrapInSbdh(mls, { instanceId: id, sender, receiver, documentType: MLS, createdAt }).bytes;
    });
    if (envelope) written.push({ id, envelope, fallback, mayHaveLeft: sendingSince !== null });
    else unaddressed.push(id);
  }
  if (written.length > 0) await ledger.sendAnswers(written, { requestId: jobs[0]?.requestId ?? "" });
  if (unaddressed.length > 0) log.warn({ answers: unaddressed }, "the access point does not know who is to get an MLS");
  const answers = tables.updateTable("answers");
  await db.write(
    answers.set({ state: "written" }).where("id", "=", anyOf(written.map(({ id }) => id))),
    answers.set({ state: "unaddressed" }).where("id", "=", anyOf(unaddressed)),
  );
}
