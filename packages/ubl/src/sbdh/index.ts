export { type DocumentType, documentTypeId, documentTypeOf, INVOICE_TYPES, MLS, TAX_REPORT } from "./document-types.ts";
export { addressesOf, participantOf } from "./parties.ts";
export { PARTICIPANT_SCHEME, readPayload, readSbdh, type Sbdh, textAt, type Unreadable } from "./read.ts";
export { type Addressing, type Wrapped, wrapInSbdh } from "./wrap.ts";
