import type { XmlElement } from "@falaj/xml";
import { MLS } from "../sbdh/document-types.ts";
import { participantOf } from "../sbdh/parties.ts";
import { readPayload, textAt, type Unreadable, unreadable } from "../sbdh/read.ts";
import type { Mls, MlsIssue } from "./mls.ts";

type MlsReading = { readonly kind: "mls"; readonly mls: Mls } | Unreadable;

/** The Message Level Response, which the MLS replaces. */
const MLR = "urn:fdc:peppol.eu:poacc:trns:mlr:3";

/** Reads an MLS, bare or in its envelope. */
export function readMls(xml: Uint8Array | string): MlsReading {
  const payload = readPayload(xml);
  return payload.kind === "unreadable" ? payload : mlsIn(payload.root);
}

/** No MLS may answer one of these, or two providers would answer each other for ever. */
export function isStatusMessage(root: XmlElement): boolean {
  return root.name === MLS.root && [MLS.customizationId, MLR].includes(textAt(root, "cbc:CustomizationID") ?? "");
}

/** Only what settles a transmission is required. An Invoice Response has the same root and codes, and is none. */
export function mlsIn(root: XmlElement): MlsReading {
  if (root.name !== MLS.root) return unreadable("The document is not an ApplicationResponse.");
  if (textAt(root, "cbc:CustomizationID") !== MLS.customizationId) {
    return unreadable(`The ApplicationResponse is no MLS: its CustomizationID is not ${MLS.customizationId}.`);
  }
  const response = root.child("cac:DocumentResponse");
  const id = textAt(root, "cbc:ID");
  const answers = textAt(response, "cac:DocumentReference", "cbc:ID");
  const code = textAt(response, "cac:Response", "cbc:ResponseCode");
  if (!id) return unreadable("The MLS has no ID.");
  if (!answers) return unreadable("The MLS has no DocumentReference/ID, which names the envelope that it answers.");
  if (code !== "AP" && code !== "AB" && code !== "RE") return unreadable("The ResponseCode must be AP, AB or RE.");
  const mls: Mls = {
    id,
    sender: participantOf(root.child("cac:SenderParty")) ?? "",
    receiver: participantOf(root.child("cac:ReceiverParty")) ?? "",
    answers,
    code,
    description: textAt(response, "cac:Response", "cbc:Description"),
    issues: response?.childrenNamed("cac:LineResponse").flatMap(issuesOf) ?? [],
  };
  return { kind: "mls", mls };
}

function issuesOf(line: XmlElement): MlsIssue[] {
  return line.childrenNamed("cac:Response").map((response) => ({
    reason: textAt(response, "cac:Status", "cbc:StatusReasonCode") ?? "",
    location: textAt(line, "cac:LineReference", "cbc:LineID") ?? "NA",
    description: textAt(response, "cbc:Description") ?? "",
  }));
}
