import { isTrn, quoted, unwritableCharacter } from "@falaj/invoice";

const MAX_CELL_LENGTH = 32_767;
const SPREADSHEET_ERROR = /^#(?:REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)$/;
/** UTF-8 that was opened as Windows-1252 or as Windows-1256: Arabic, accents and quotation marks. */
const MISREAD = /(?:[ØÙ][^\p{ASCII}]){3}|(?:[طظ][§¨©¬®¯±²³´µ¶·¸¹„…†‡ˆ]){2}|[a-z][Ãأ][¡-¿]|â€[™œ“”˜]/u;
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?E[+-]\d+$/i;

/** What happened to a cell before it reached us, and the cure. Such a value cannot be worked out again. */
export function damageOf(text: string): string | undefined {
  if (text.length > MAX_CELL_LENGTH) return "The cell is longer than a spreadsheet allows. Shorten it.";
  if (SPREADSHEET_ERROR.test(text)) return `The cell holds the spreadsheet error ${text}. Correct its formula.`;
  if (/^#{3,}$/.test(text)) return "The cell holds #### in place of its value. Widen the column and save again.";
  const control = unwritableCharacter(text);
  if (control) {
    return `The cell holds the control character ${control}, which an invoice cannot carry. Type its text again.`;
  }
  if (text.includes("\ufffd") || /^[^\p{L}]{0,20}\?{3}|\?{2} \?{2}/u.test(text) || MISREAD.test(text)) {
    return `${quoted(text)} lost its letters when the file was saved. Save the original again as CSV UTF-8 or .xlsx.`;
  }
  return undefined;
}

export function isCutNumber(text: string): boolean {
  return SCIENTIFIC.test(text);
}

export function cutNumber(text: string): string {
  return `The spreadsheet has cut this number to ${quoted(text)}, and its digits are lost. Format the column as text and type it again.`;
}

export function problemOfTrn(trn: string): string | undefined {
  if (!isTrn(trn)) return `${quoted(trn)} is not a TRN, which has exactly 15 digits.`;
  // A cut number that was opened and saved once more.
  return trn.endsWith("000000") ? cutNumber(trn) : undefined;
}
