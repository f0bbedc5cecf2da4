import type { Api } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import type { Mail, mailContract, SandboxMail } from "@falaj/contracts/mail";
import {
  actionEvent,
  newId,
  type Queryable,
  type Queue,
  type ServiceContext,
  type Subscription,
  storable,
  subscription,
  takeLock,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import { NO_SERVER, type Post } from "./post.ts";

export interface MailParts extends ServiceContext {
  readonly queue: Queue<null>;
  readonly post: Post | undefined;
  readonly firstRetryMs: number;
}

/** The provider's good name as a sender is every tenant's. */
const MAILS_PER_DOCUMENT = 20;

function open(
  { queue }: MailParts,
  mails: readonly (DocumentKey & { id: string; to: string; requestId: string })[],
): Write {
  return [
    tables.insertRows("mails", mails, ["tenantId", "id", "integrationId", "to"], {
      onConflict: (conflict) => conflict.doNothing(),
    }),
    queue.add(mails.map(({ tenantId, id, requestId }) => ({ tenantId, id, requestId, payload: null }))),
  ];
}

export function requestedMails(parts: MailParts): Subscription {
  return subscription({
    name: "mail",
    types: ["mail.requested"],
    apply: (tx, events) =>
      tx.write(
        open(
          parts,
          events.map(({ data, ...event }) => ({ ...event, ...data, to: storable(data.to.slice(0, 300)) })),
        ),
      ),
  });
}

export function mailCalls(parts: MailParts): Api<typeof mailContract> {
  const { db, outbox, post } = parts;
  return {
    listMails: (key) => listMails(db, key),
    listSandboxMail: ({ limit }) => listSent(db, limit),
    queueMail: async (request, { requestId }) => {
      if (!post) return { kind: "conflict", reason: NO_SERVER };
      const { tenantId, integrationId, to } = request;
      return db.transaction(async (tx) => {
        await takeLock(tx, `mails of ${tenantId} ${integrationId}`);
        const earlier = await listMails(tx, request);
        const waiting = earlier.find((mail) => mail.to === to && mail.state === "PENDING");
        if (waiting) return { kind: "queued", mail: waiting };
        if (earlier.length >= MAILS_PER_DOCUMENT)
          return { kind: "conflict", reason: `A document is mailed at most ${MAILS_PER_DOCUMENT} times.` };
        await tx.write(
          open(parts, [{ ...request, id: newId(), requestId }]),
          outbox.add([actionEvent({ ...request, requestId }, "mail.requested", integrationId, { to })]),
        );
        return { kind: "queued", mail: { to, state: "PENDING", attempts: 0, sentAt: null, lastError: null } };
      });
    },
  };
}

async function listMails(db: Queryable, { tenantId, integrationId }: DocumentKey): Promise<Mail[]> {
  const rows = await db.query(
    tables
      .selectFrom("mails")
      .select(["to", "state", "attempts", "sentAt", "lastError"])
      .where((eb) => eb.and({ tenantId, integrationId }))
      .orderBy("id"),
  );
  return rows.map((row) => ({ ...row, sentAt: row.sentAt?.toISOString() ?? null }));
}

async function listSent(db: Queryable, limit: number): Promise<SandboxMail[]> {
  const sent = tables
    .selectFrom("mails")
    .select(["tenantId", "integrationId", "to", "subject", "filename"])
    .where("state", "=", "SENT");
  const rows = await db.query(
    sent.$narrowType<{ subject: string; filename: string }>().orderBy("id", "desc").limit(limit),
  );
  return rows.map(({ filename, ...mail }) => ({ ...mail, attachments: [{ filename }] }));
}
