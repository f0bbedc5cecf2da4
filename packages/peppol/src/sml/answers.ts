import { parseXml, type XmlElement, XmlError } from "@falaj/xml";
import { LOCATOR, SOAP } from "./soap.ts";

/** `already-there` does not say whose the participant is: it may be ours, or another SMP's. */
export type SmlFault = "not-found" | "already-there" | "unauthorized" | "bad-request";

/** After `no-answer`, the SML may or may not have made the change. */
export type SmlResult =
  | { readonly kind: "done" }
  | { readonly kind: "refused"; readonly fault: SmlFault; readonly reason: string }
  | { readonly kind: "no-answer"; readonly reason: string };

const REFUSALS = new Map<string | undefined, SmlFault>([
  [`${LOCATOR}NotFoundFault`, "not-found"],
  [`${LOCATOR}UnauthorizedFault`, "unauthorized"],
  [`${LOCATOR}BadRequestFault`, "bad-request"],
]);

/** A duplicate has no fault or code of its own: only the wording tells it from other bad requests. */
const DUPLICATE = /already (exist|in use)/i;
const LONGEST_REASON = 1000;

/** The SML sends faults under 400, 401 and 404 as well as 500, so the body decides. */
export function resultOf(status: number, answer: Uint8Array): SmlResult {
  const body = soapBodyOf(answer);
  const fault = body?.child(`${SOAP}Fault`);
  if (fault) return resultOfFault(fault);
  if (body && status === 200) return { kind: "done" };
  const reason = `The SML's address answered ${status}, with neither a result nor a fault.`;
  // A proxy in front of the SML turns a certificate away like this.
  if (status === 401 || status === 403) return { kind: "refused", fault: "unauthorized", reason };
  return { kind: "no-answer", reason };
}

function resultOfFault(soapFault: XmlElement): SmlResult {
  const detail = soapFault.child("detail")?.children[0];
  const message = detail?.child(`${LOCATOR}FaultMessage`)?.text.trim() || soapFault.child("faultstring")?.text.trim();
  const reason = (message || "The SML gave no reason.").slice(0, LONGEST_REASON).toWellFormed();
  const fault = REFUSALS.get(detail?.name);
  if (fault === undefined) return { kind: "no-answer", reason };
  const isDuplicate = fault === "bad-request" && DUPLICATE.test(reason);
  return { kind: "refused", fault: isDuplicate ? "already-there" : fault, reason };
}

function soapBodyOf(answer: Uint8Array): XmlElement | undefined {
  try {
    return parseXml(answer).child(`${SOAP}Body`);
  } catch (error) {
    if (error instanceof XmlError) return undefined;
    throw error;
  }
}
