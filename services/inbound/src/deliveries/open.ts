import type { DeliveryState } from "@falaj/contracts/inbound";
import type { Finding } from "@falaj/contracts/ledger";
import type { Inbox } from "@falaj/peppol";
import { anyOf, type Database, messageOf, sha256Of } from "@falaj/platform";
import { isInvoiceDocument } from "@falaj/ubl";
import { isStatusMessage } from "@falaj/ubl/mls";
import { readSbdh, type Sbdh, textAt } from "@falaj/ubl/sbdh";
import { localNameOf, serializeXml, type XmlElement } from "@falaj/xml";
import { tables } from "#tables";
import { answerTo, type OwedAnswer } from "../answers/answer.ts";
import { LONGEST_ID, readAnnouncement } from "../webhooks/read-body.ts";
import { mismatchesIn } from "./mismatches.ts";

/** Where a delivery stands after a turn of its job. */
export interface Step {
  readonly backendTxId: string;
  readonly state: DeliveryState;
  readonly problem?: string;
  /** To keep, while no tenant has it. */
  readonly envelope?: Uint8Array;
  readonly sender?: string;
  readonly receiver?: string;
  readonly tenantId?: string;
  readonly integrationId?: string;
  readonly answer?: OwedAnswer;
}

/** An invoice or credit note in a sound envelope. Its tree is many times its size, and is not kept. */
export interface Opened {
  readonly backendTxId: string;
  readonly envelope: Uint8Array;
  readonly sbdh: Omit<Sbdh, "payload">;
  readonly uuid: string | null;
  readonly contentHash: string;
  readonly mismatches: readonly Finding[];
}

export const openStates = ["queued", "missing", "waiting"] as const;

/** Opens those of the deliveries that are not settled. Of several announcements, the first with a document counts. */
export async function openDeliveries(
  { db, inbox }: { db: Database; inbox: Inbox },
  backendTxIds: readonly string[],
): Promise<(Opened | Step)[]> {
  const rows = await db.query(
    tables
      .selectFrom("deliveries")
      .select(({ selectFrom }) => [
        "backendTxId",
        "envelope",
        selectFrom("webhooks").select("body").whereRef("carries", "=", "backendTxId").orderBy("id").limit(1).as("body"),
      ])
      .where("backendTxId", "=", anyOf(backendTxIds))
      .where("state", "in", openStates)
      .orderBy("announcedAt"),
  );
  return Promise.all(
    rows.map(async ({ backendTxId, envelope, body }) => {
      const bytes = envelope ?? documentIn(body) ?? (await inbox.fetchInbound(backendTxId).catch(messageOf));
      if (bytes instanceof Uint8Array) return open(backendTxId, bytes);
      return { backendTxId, state: "missing", problem: bytes ?? "The access point does not have the document." };
    }),
  );
}

function documentIn(body: Uint8Array | null): Uint8Array | undefined {
  const read = body && readAnnouncement(body);
  return read && "document" in read && read.document ? Buffer.from(read.document, "base64") : undefined;
}

function identityOf(payload: XmlElement): Pick<Opened, "uuid" | "contentHash"> {
  // Written anew, so that an access point which changes prefixes or indentation does not change the content.
  const contentHash = sha256Of(serializeXml(payload));
  return { uuid: textAt(payload, "cbc:UUID") ?? null, contentHash };
}

function open(backendTxId: string, envelope: Uint8Array): Opened | Step {
  const unreadable = (problem: string): Step => ({ backendTxId, state: "unreadable", envelope, problem });
  const read = readSbdh(envelope);
  if (read.kind === "unreadable") return unreadable(messageOf(read.reason));
  const { payload, ...sbdh } = read;
  const { sender, receiver, instanceId } = sbdh;
  if ([sender, receiver, instanceId].some(({ length }) => length > LONGEST_ID)) {
    return unreadable(`The ids in an envelope may have at most ${LONGEST_ID} characters.`);
  }
  if (isInvoiceDocument(payload)) {
    return { backendTxId, envelope, sbdh, ...identityOf(payload), mismatches: mismatchesIn(read) };
  }
  if (isStatusMessage(payload)) {
    return { ...unreadable("An MLS belongs on /reporting/mls/webhook, and an MLR is not read."), sender, receiver };
  }
  const description = messageOf(`Only invoices and credit notes are received, not ${localNameOf(payload.name)}.`);
  const answer = answerTo(sbdh, [{ reason: "FD", location: "NA", description }]);
  return { ...unreadable(description), sender, receiver, answer };
}
