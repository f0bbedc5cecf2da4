import { type DocumentType, documentTypeId } from "@falaj/ubl/sbdh";

/** A number of transmissions that are alike in all that the reports ask. */
export interface Exchanges {
  readonly direction: "sent" | "received";
  readonly peerSeatId: string;
  /** `scheme::value` */
  readonly documentType: string;
  /** `scheme::value` */
  readonly process: string;
  readonly senderCountry: string;
  /** Known only for what was received. */
  readonly receiverCountry: string | null;
  /** Our participant: the sender of what was sent, the receiver of what was received. */
  readonly endUser: string;
  readonly count: number;
}

export interface MonthOfExchanges {
  /** Such as `2026-12`. */
  readonly month: string;
  readonly seatId: string;
  readonly rows: readonly Exchanges[];
}

export function countedRows(rows: readonly Exchanges[], leftOut: readonly DocumentType[]): Exchanges[] {
  const ids = leftOut.map((type) => `${type.scheme}::${documentTypeId(type)}`);
  return rows.filter(({ documentType, count }) => count > 0 && !ids.includes(documentType));
}
