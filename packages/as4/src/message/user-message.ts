import { escapeAttribute, escapeText } from "@falaj/xml";
import { splitIdentifier } from "../identifiers.ts";
import { attributeOf, childOf, childrenOf, type Element, Malformed, optionalChild, textOf } from "../xml/dom.ts";
import { EbmsError } from "./errors.ts";
import { EB } from "./names.ts";
import { writeMessageInfo } from "./soap.ts";

/** What a header says of its envelope. Each is `scheme::value`. */
export interface Routing {
  readonly sender: string;
  readonly receiver: string;
  readonly documentType: string;
  readonly process: string;
}

export interface UserMessage extends Routing {
  readonly messageId: string;
  /** The seat ids of the two access points. */
  readonly from: string;
  readonly to: string;
  readonly payloadUri: string;
}

const PARTY_TYPE = "urn:fdc:peppol.eu:2017:identifiers:ap";
const AGREEMENT = "urn:fdc:peppol.eu:2017:agreements:tia:ap_provider";
const LONGEST_VALUE = 1024;

export function writeUserMessage(message: UserMessage): string {
  const party = (name: string, id: string, role: string): string =>
    `<eb:${name}><eb:PartyId type="${PARTY_TYPE}">${escapeText(id)}</eb:PartyId><eb:Role>${EB}${role}</eb:Role></eb:${name}>`;
  const typed = (identifier: string): string => {
    const [scheme, value] = splitIdentifier(identifier);
    return `type="${escapeAttribute(scheme)}">${escapeText(value)}`;
  };
  return (
    `<eb:UserMessage>${writeMessageInfo(message.messageId)}` +
    `<eb:PartyInfo>${party("From", message.from, "initiator")}${party("To", message.to, "responder")}</eb:PartyInfo>` +
    `<eb:CollaborationInfo><eb:AgreementRef>${AGREEMENT}</eb:AgreementRef>` +
    `<eb:Service ${typed(message.process)}</eb:Service><eb:Action>${escapeText(message.documentType)}</eb:Action>` +
    `<eb:ConversationId>${message.messageId}</eb:ConversationId></eb:CollaborationInfo>` +
    `<eb:MessageProperties><eb:Property name="originalSender" ${typed(message.sender)}</eb:Property>` +
    `<eb:Property name="finalRecipient" ${typed(message.receiver)}</eb:Property></eb:MessageProperties>` +
    `<eb:PayloadInfo><eb:PartInfo href="${message.payloadUri}"><eb:PartProperties>` +
    `<eb:Property name="MimeType">application/xml</eb:Property>` +
    `<eb:Property name="CompressionType">application/gzip</eb:Property>` +
    `</eb:PartProperties></eb:PartInfo></eb:PayloadInfo></eb:UserMessage>`
  );
}

export function messageIdIn(messaging: Element): string {
  return valueIn(childOf(messaging, EB, "UserMessage", "MessageInfo", "MessageId"));
}

export function readUserMessage(messaging: Element): UserMessage {
  const message = childOf(messaging, EB, "UserMessage");
  const collaboration = childOf(message, EB, "CollaborationInfo");
  const properties = childOf(message, EB, "MessageProperties");
  const part = childOf(message, EB, "PayloadInfo", "PartInfo");
  const agreement = textOf(optionalChild(collaboration, EB, "AgreementRef"));
  demandMode(agreement === AGREEMENT, `AgreementRef must be ${AGREEMENT}.`);
  demandMode(["", `${EB}defaultMPC`].includes(attributeOf(message, "mpc")), "Only the default MPC is served.");
  const compression = textOf(propertyOf(optionalChild(part, EB, "PartProperties"), "CompressionType"));
  demandMode(compression === "application/gzip", "CompressionType must be application/gzip.");
  return {
    messageId: messageIdIn(messaging),
    from: seatOf(childOf(message, EB, "PartyInfo", "From"), "initiator"),
    to: seatOf(childOf(message, EB, "PartyInfo", "To"), "responder"),
    sender: participantIn(properties, "originalSender"),
    receiver: participantIn(properties, "finalRecipient"),
    documentType: valueIn(childOf(collaboration, EB, "Action")),
    process: identifierIn(childOf(collaboration, EB, "Service")),
    payloadUri: attributeOf(part, "href"),
  };
}

function demandMode(holds: boolean, detail: string): void {
  if (!holds) throw new EbmsError("ProcessingModeMismatch", detail);
}

function seatOf(party: Element, role: string): string {
  const id = childOf(party, EB, "PartyId");
  demandMode(attributeOf(id, "type") === PARTY_TYPE, `A PartyId's type must be ${PARTY_TYPE}.`);
  demandMode(textOf(childOf(party, EB, "Role")) === EB + role, `The Role of ${party.localName} must be ${EB}${role}.`);
  return valueIn(id);
}

function propertyOf(properties: Element | undefined, name: string): Element | undefined {
  const [first, second] = childrenOf(properties, EB, "Property").filter((each) => attributeOf(each, "name") === name);
  if (second) throw new Malformed(`The property ${name} is given twice.`);
  return first;
}

function participantIn(properties: Element, name: string): string {
  const property = propertyOf(properties, name);
  if (!property) throw new Malformed(`The property ${name} is missing.`);
  return identifierIn(property);
}

/** Without a type, the scheme is part of the text. */
function identifierIn(element: Element): string {
  const scheme = attributeOf(element, "type");
  return scheme ? `${scheme}::${valueIn(element)}` : valueIn(element);
}

function valueIn(element: Element): string {
  const text = textOf(element);
  if (text && text.length <= LONGEST_VALUE) return text;
  throw new Malformed(`${element.localName} must have 1 to ${LONGEST_VALUE} characters.`);
}
