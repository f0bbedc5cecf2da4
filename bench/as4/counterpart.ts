import type { HttpBody } from "@falaj/as4";
import type { Credential } from "@falaj/as4/pki";
import { EBBP } from "../../packages/as4/src/message/names.ts";
import { newMessageId, writeMessageInfo, writeSoap } from "../../packages/as4/src/message/soap.ts";
import { DS } from "../../packages/as4/src/xml/signature.ts";

/** Signs a receipt without verifying or decrypting, so that it is faster than any sender that it answers. */
export async function blindReceipt({ body }: HttpBody, signer: Credential): Promise<HttpBody> {
  const request = Buffer.from(body).toString("latin1");
  const parts = (request.match(/<ds:Reference .*?<\/ds:Reference>/gs) ?? []).map(
    (reference) => `<ebbp:MessagePartNRInformation>${reference}</ebbp:MessagePartNRInformation>`,
  );
  const proof = `<ebbp:NonRepudiationInformation xmlns:ebbp="${EBBP}" xmlns:ds="${DS}">${parts.join("")}</ebbp:NonRepudiationInformation>`;
  const info = writeMessageInfo(newMessageId(), /:MessageId>(.*?)</.exec(request)?.[1]);
  const { xml } = await writeSoap(
    `<eb:SignalMessage>${info}<eb:Receipt>${proof}</eb:Receipt></eb:SignalMessage>`,
    signer,
  );
  return { contentType: "application/soap+xml", body: Buffer.from(xml) };
}
