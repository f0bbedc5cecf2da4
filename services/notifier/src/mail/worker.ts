import { ledgerContract } from "@falaj/contracts/ledger";
import { isMailAddress } from "@falaj/contracts/mail";
import { reportingContract } from "@falaj/contracts/reporting";
import { withoutBlanks } from "@falaj/invoice";
import {
  actionEvent,
  type Claim,
  dbNow,
  type Job,
  newEvent,
  storable,
  Unavailable,
  type Worker,
} from "@falaj/platform";
import { tables } from "#tables";
import { type Letter, letterOf } from "./letter.ts";
import type { MailParts } from "./mails.ts";
import { NO_SERVER, type Refusal } from "./post.ts";

/** With their growing waits, these outlast most of a day. */
const MAX_ATTEMPTS = 8;

export function mailWorker(parts: MailParts): Worker {
  return parts.queue.worker({
    batchSize: 1,
    concurrency: 8,
    handle: async (claim) => {
      for (const job of claim.jobs) await attempt(parts, claim, job);
    },
  });
}

async function attempt(parts: MailParts, claim: Claim<null>, job: Job<null>): Promise<void> {
  const { tenantId, id, requestId } = job;
  const pending = tables.expressionsOn("mails").and({ tenantId, id, state: "PENDING" });
  const [mail] = await parts.db.query(
    tables.selectFrom("mails").select(["integrationId", "to", "attempts"]).where(pending),
  );
  if (!mail) return;
  const { integrationId, to } = mail;
  const { letter, refusal } = await send(parts, job, mail);
  const attempts = mail.attempts + 1;
  const lastError = refusal ? storable(refusal.reason.slice(0, 500)) : null;
  const update = tables.updateTable("mails").where(pending).set({ attempts, lastError });
  if (refusal && !refusal.isFinal && attempts < MAX_ATTEMPTS) {
    return claim.transaction((tx) => tx.write(update, claim.later(job, parts.firstRetryMs * 4 ** (attempts - 1))));
  }
  const state = refusal ? "FAILED" : "SENT";
  const events = [
    newEvent("mail.settled", { tenantId, subject: integrationId, requestId }, { integrationId, state }),
    actionEvent({ tenantId, actor: "falaj", requestId }, refusal ? "mail.failed" : "mail.sent", integrationId, {
      to,
      lastError,
    }),
  ];
  const settled = update.set({
    state,
    subject: letter?.subject,
    filename: letter?.filename,
    sentAt: refusal ? null : dbNow,
  });
  await claim.transaction((tx) => tx.write(settled, parts.outbox.add(events), claim.done([job])));
}

async function send(
  { calls, post }: MailParts,
  job: Job<null>,
  { integrationId, to }: { integrationId: string; to: string },
): Promise<{ letter?: Letter; refusal: Refusal }> {
  const refused = (reason: string, isFinal = true): { refusal: Refusal } => ({ refusal: { reason, isFinal } });
  if (!post) return refused(NO_SERVER);
  if (!isMailAddress(to)) return refused("This is not one mail address.");
  const [key, context] = [{ tenantId: job.tenantId, integrationId }, { requestId: job.requestId }];
  const header = (await calls.to(ledgerContract).getDocument(key, context))?.header;
  const printed = await calls.to(reportingContract).renderPdf(key, context);
  if (!header || !printed) return refused("The ledger does not hold the document.");
  if (printed.kind === "busy") throw new Unavailable("Too many PDFs are waiting to be printed.");
  if (printed.kind === "failed") return refused(printed.reason, false);
  const letter = letterOf(withoutBlanks({ ...header, lines: [] }), printed.pdf);
  return { letter, refusal: await post(job.id, to, letter) };
}
