import { packMessage, type Routing, readSignal } from "@falaj/as4";
import type { Credential } from "@falaj/as4/pki";
import type { Endpoint } from "@falaj/as4/smp";
import { codeOf, messageOf } from "@falaj/platform";
import { Unreachable } from "../lookup/public-fetch.ts";
import type { Reach } from "../lookup/reach.ts";

export type SendResult =
  | { readonly kind: "delivered"; readonly receipt: Buffer }
  /** `refused` is the receiver's own answer, which another try is unlikely to change. */
  | { readonly kind: "refused" | "no-answer"; readonly reason: string; readonly mayHaveArrived: boolean };

/** The receiver could not connect, or could not deliver, for now. */
const PASSING_ERRORS = ["EBMS:0005", "EBMS:0202"];
const NEVER_CONNECTED =
  /^(ECONNREFUSED|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT|UNABLE_TO_VERIFY_LEAF_SIGNATURE)$|CERT/;

/** One try to hand a gzipped envelope to an access point. Never throws. */
export async function sendMessage(
  reach: Reach,
  signer: Credential,
  { address, certificate }: Endpoint,
  { routing, gzipped, signal }: { routing: Routing; gzipped: Buffer; signal: AbortSignal },
): Promise<SendResult> {
  const failed = (kind: "refused" | "no-answer", what: string, mayHaveArrived: boolean): SendResult => ({
    kind,
    reason: messageOf(`The receiver's access point ${what}`),
    mayHaveArrived,
  });
  try {
    const sent = await packMessage(routing, gzipped, signer, certificate);
    const answer = await reach.request(address, { content: sent, signal });
    const read = readSignal(answer, sent);
    if (read.kind === "receipt") return { kind: "delivered", receipt: read.xml };
    if (read.kind === "bad-receipt") return failed("refused", `gave a receipt that is not valid. ${read.reason}`, true);
    if (read.kind === "error") {
      return failed(
        PASSING_ERRORS.includes(read.code) ? "no-answer" : "refused",
        `answered ${read.code}: ${read.detail}`,
        false,
      );
    }
    const { status } = answer;
    if (status < 300) return failed("refused", `gave no receipt. ${read.reason}`, true);
    return failed(status === 413 ? "refused" : "no-answer", `answered ${status}.`, status >= 500 && status !== 503);
  } catch (error) {
    const isUnsent = error instanceof Unreachable || NEVER_CONNECTED.test(codeOf(error) ?? "");
    return failed("no-answer", `did not answer: ${messageOf(error)}`, !isUnsent);
  }
}
