import type { Words } from "./codes.ts";
import { columnNames } from "./columns.ts";
import { fields, parameters } from "./fields.ts";
import { t } from "./language.ts";
import { ownWords, translated } from "./own-words.ts";

const names: Partial<Words> = Object.assign(Object.create(null), columnNames, fields, parameters);

const ROUTE_OR_PARAMETER = /\b(GET|PUT|POST|PATCH|DELETE) \/|(^|\s)(\?\w+=|\/docs\b)/;
const SETTING = /\bFALAJ_[A-Z]|\bDATABASE_URL\b/;
/** What stands in quotes is the user's own text. A name with `@`, `/` or `-` beside it is an address or a number. */
const QUOTE_OR_NAME = /("[^"]*"|“[^”]*”)|(?<![\w@./:-])[a-z]\w*(?:\[\d+\])?(?:\.[a-z]\w*(?:\[\d+\])?)*(?![\w@/-])/g;
const GROUPS = /^(invoice|seller|buyer|payee|totals|adjustment|sbdh|delivery|invoicePeriod|address|endpoint)\./;
const HOST_OR_FILE = /\.(com|net|org|ae|example|csv|xlsx|xml|pdf)$/;

/** In the reader's language, if we have words for this message of the API's. */
export function ownWordsFor(message: string): string | undefined {
  if (translated.has(message)) return t(message as Parameters<typeof t>[0]);
  return ownWords.find(([pattern]) => pattern.test(message))?.[1];
}

/** Without what only a program can use: routes, settings, parameters, and our names for fields, columns and elements. */
export function forPeople(message: string): string {
  return withoutInstructions(reworded(message))
    .replace(/\b(?:c[ab]c|ext|ubl):(\w+)/g, (_, name: string) => `“${spaced(name)}”`)
    .replace(QUOTE_OR_NAME, (name, quote) => (quote || !isFieldName(name) ? name : `“${wordsOf(name)}”`));
}

function reworded(message: string): string {
  return message
    .replace(/^Row \d+, \w+: /, "")
    .replace(/, or add \?.*\.$/, `, or say which under “${t("Match the columns")}”.`)
    .replace(
      / (To read it so|Send it with the Content-Type|If it is text with separators).*$|, the (third|eighth),| \(idPrefix\)| \(0000000[01]\)|\{urn:[^}]*\}/g,
      "",
    )
    .replace(
      /Write S, Z, E, O, AE or N, or map this word to one of them\.|Write tax-invoice, .*\./,
      "Say what it means.",
    )
    .replace(/\b([Tt]he|no|a) mapping\b/g, "$1 layout")
    .replace(/\b([Tt]he|[Tt]his|a) tenant\b/g, "$1 company")
    .replace("Send the same request again", "Try again");
}

function withoutInstructions(message: string): string {
  const sentences = message.split(/(?<=\.) (?=[A-Z])/);
  const kept = sentences.filter((sentence) => !ROUTE_OR_PARAMETER.test(sentence) && !SETTING.test(sentence));
  // It stands among English sentences, so it is English too.
  return [...kept, ...(SETTING.test(message) ? ["Ask whoever runs Falaj."] : [])].join(" ");
}

function isFieldName(name: string): boolean {
  if (HOST_OR_FILE.test(name)) return false;
  return /\[\d+\]|^[a-z]{2,}[A-Z]/.test(name) || GROUPS.test(name) || (name.includes("_") && name in names);
}

/** `lines[2].netAmount` is "Line 3, Amount". A step that has no word is spelt out. */
function wordsOf(path: string): string {
  const steps = path.replace(/^invoice\./, "").split(".");
  const words = steps.map((step) => {
    const [name = "", index] = step.split(/[[\]]/);
    const word = names[name] ?? spaced(name).toLowerCase();
    return index ? `${word} ${Number(index) + 1}` : word;
  });
  return words.join(t(", "));
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
}
