import type { InvoiceHead } from "@falaj/contracts/ledger";
import { isMailAddress } from "@falaj/contracts/mail";
import { isCreditNote } from "@falaj/invoice";

export interface Letter {
  readonly sender: string;
  readonly replyTo: string | undefined;
  readonly subject: string;
  readonly text: string;
  readonly filename: string;
  readonly pdf: Uint8Array;
}

/** A header holds one line, and a mail program would decode what looks like an encoded word. */
function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replaceAll("=?", "= ?")
    .trim()
    .slice(0, 200)
    .toWellFormed();
}

/** Plain text, in English and Arabic. */
export function letterOf(document: InvoiceHead, pdf: Uint8Array): Letter {
  const { seller, currencyCode, totals } = document;
  const [number, sender] = [oneLine(document.id), oneLine(seller.name)];
  const [kind, inArabic] = isCreditNote(document) ? ["Credit note", "الإشعار الدائن"] : ["Invoice", "الفاتورة"];
  const total = `${currencyCode} ${totals.taxInclusiveAmount}`;
  const contact = seller.contact?.email?.trim() ?? "";
  return {
    sender,
    replyTo: isMailAddress(contact) ? contact : undefined,
    subject: `${kind} ${number} from ${sender}`,
    text: `${kind} ${number} from ${sender}, for ${total}, is attached.\n\nنرفق لكم ${inArabic} رقم ${number} من ${sender} بمبلغ ${total}.\n`,
    filename: `${number
      .replace(/[^\p{L}\p{N}._-]+/gu, "_")
      .slice(0, 100)
      .toWellFormed()}.pdf`,
    pdf,
  };
}
