import { element, serializeXml, type XmlElement } from "@falaj/xml";
import { MLS } from "../sbdh/document-types.ts";
import { issueDateAndTime } from "../sbdh/issued-at.ts";
import { participantElement } from "../sbdh/parties.ts";
import type { Mls, MlsIssue } from "./mls.ts";

export function writeMls(mls: Mls, issuedAt: Date): string {
  return serializeXml(
    element(MLS.root, [
      element("cbc:CustomizationID", MLS.customizationId),
      element("cbc:ProfileID", MLS.processId),
      element("cbc:ID", mls.id),
      ...issueDateAndTime(issuedAt),
      element("cac:SenderParty", [participantElement("cbc:EndpointID", mls.sender)]),
      element("cac:ReceiverParty", [participantElement("cbc:EndpointID", mls.receiver)]),
      element("cac:DocumentResponse", [
        element("cac:Response", [
          element("cbc:ResponseCode", mls.code),
          mls.description !== undefined && element("cbc:Description", mls.description),
        ]),
        element("cac:DocumentReference", [element("cbc:ID", mls.answers)]),
        ...mls.issues.map(lineResponseOf),
      ]),
    ]),
  );
}

function lineResponseOf({ reason, location, description }: MlsIssue): XmlElement {
  return element("cac:LineResponse", [
    element("cac:LineReference", [element("cbc:LineID", location || "NA")]),
    element("cac:Response", [
      element("cbc:Description", description),
      element("cac:Status", [element("cbc:StatusReasonCode", reason)]),
    ]),
  ]);
}
