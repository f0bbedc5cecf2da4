import {
  type AccessPointKeys,
  bestMatch,
  type HttpBody,
  isSameParticipant,
  NOT_SERVICED,
  type OpenedMessage,
  openMessage,
  type RefusedMessage,
  type Routing,
  writeError,
  writeReceipt,
} from "@falaj/as4";
import { Unavailable } from "@falaj/platform";
import { readSbdh, type Sbdh } from "@falaj/ubl/sbdh";
import { type Capability, routingOf } from "./routing.ts";

/** What only the owner of an access point knows. Either may throw, and the sender then tries again. */
export interface Recipient {
  /** None, for a participant that is not served here. */
  capabilitiesOf(participantId: string): Promise<readonly Capability[]>;
  /** Resolves once the envelope cannot be lost. False if other bytes have its id. */
  store(message: OpenedMessage, sbdh: Sbdh): Promise<boolean>;
}

export interface Reply extends HttpBody {
  readonly refusal?: Omit<RefusedMessage, "kind">;
}

const LONGEST_ID = 256;

/** Answers a request with a receipt, if it is now stored, and otherwise with an ebMS error. */
export async function receiveMessage(request: HttpBody, keys: AccessPointKeys, recipient: Recipient): Promise<Reply> {
  const message = await openMessage(request, keys);
  if (message.kind === "unchecked") throw new Unavailable(message.reason);
  if (message.kind === "refused") return { ...(await writeError(message, keys.credentials[0])), refusal: message };
  const obstacle = await take(message, recipient);
  if (!obstacle) return writeReceipt(message);
  const refusal = { ...obstacle, messageId: message.messageId };
  return { ...(await writeError(refusal, message.credential)), refusal };
}

async function take(
  message: OpenedMessage,
  recipient: Recipient,
): Promise<Pick<RefusedMessage, "error" | "detail"> | undefined> {
  const sbdh = readSbdh(message.envelope);
  if (sbdh.kind === "unreadable") return { error: "Other", detail: sbdh.reason };
  if ([sbdh.instanceId, sbdh.sender, sbdh.receiver].some(({ length }) => length > LONGEST_ID)) {
    return { error: "Other", detail: `The ids in an envelope may have at most ${LONGEST_ID} characters.` };
  }
  const differing = differenceOf(message, routingOf(sbdh));
  if (differing) return { error: "ValueInconsistent", detail: `${differing} is not as the envelope has it.` };
  const served = (await recipient.capabilitiesOf(sbdh.receiver))
    .filter(({ process }) => process === message.process)
    .map(({ documentType }) => documentType);
  if (!bestMatch(served, message.documentType)) return { error: "Other", detail: NOT_SERVICED };
  if (await recipient.store(message, sbdh)) return undefined;
  return { error: "Other", detail: "Another envelope has come from this sender under the same InstanceIdentifier." };
}

function differenceOf(header: Routing, envelope: Routing): string | undefined {
  if (!isSameParticipant(header.sender, envelope.sender)) return "originalSender";
  if (!isSameParticipant(header.receiver, envelope.receiver)) return "finalRecipient";
  if (header.documentType !== envelope.documentType) return "Action";
  return header.process === envelope.process ? undefined : "Service";
}
