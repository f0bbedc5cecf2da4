import { trim } from "@falaj/rules/vocabulary";
import { isUri } from "./uri.ts";

/** How a value must be written, as Xerces reads XML Schema 1.0. */
export interface ValueForm {
  /** Completes "must be ...". */
  readonly description: string;
  readonly accepts: (text: string) => boolean;
}

const DATE = "(-?(?:[1-9]\\d{4,9}|\\d{4}))-(\\d\\d)-(\\d\\d)";
const TIME = "(?:(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?|24:00:00(?:\\.0+)?)";
const ZONE = "(?:Z|[+-](?:(?:0\\d|1[0-3]):[0-5]\\d|14:00))?";
const DECIMAL = "[+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)";
const DAYS_IN_MONTH = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const ANY_TEXT: ValueForm = { description: "text", accepts: () => true };
const FLOATING = matching("a number, such as 1.5E3", `${DECIMAL}(?:[eE][+-]?\\d+)?|-?INF|NaN`);

export const URI = trimming("a URI, such as https://example.com/terms", isUri);
export const BOOLEAN = matching("true or false", "true|false|1|0");
export const UNIQUE_ID = trimming("a name that begins with a letter", isName);

/** The types that UBL uses, and those that extensions commonly name in `xsi:type`. */
export const VALUE_FORMS: ReadonlyMap<string, ValueForm> = new Map([
  ["xs:string", ANY_TEXT],
  ["xs:normalizedString", ANY_TEXT],
  ["xs:token", ANY_TEXT],
  ["xs:anySimpleType", ANY_TEXT],
  ["xs:decimal", matching("a decimal number, such as 1250.50, with no separator, unit or exponent", DECIMAL)],
  ["xs:integer", matching("a whole number", "[+-]?\\d+")],
  ["xs:long", wholeNumber(64n)],
  ["xs:int", wholeNumber(32n)],
  ["xs:short", wholeNumber(16n)],
  ["xs:float", FLOATING],
  ["xs:double", FLOATING],
  ["xs:boolean", BOOLEAN],
  ["xs:date", dated("a date that exists, written YYYY-MM-DD", DATE + ZONE)],
  ["xs:dateTime", dated("a date and time, written YYYY-MM-DDThh:mm:ss", `${DATE}T${TIME}${ZONE}`)],
  ["xs:time", matching("a time, written hh:mm:ss", TIME + ZONE)],
  ["xs:base64Binary", { description: "base64, with its = padding", accepts: isBase64 }],
  ["xs:language", trimming("a language code, such as en or ar-AE", isLanguage)],
  ["xs:anyURI", URI],
  ["xs:ID", UNIQUE_ID],
]);

export function oneOf(values: readonly string[]): ValueForm {
  return { description: values.join(" or "), accepts: (text) => values.includes(text) };
}

function trimming(description: string, accepts: (text: string) => boolean): ValueForm {
  return { description, accepts: (text) => accepts(trim(text)) };
}

function matching(description: string, pattern: string): ValueForm {
  const whole = new RegExp(`^[ \\t\\r\\n]*(?:${pattern})[ \\t\\r\\n]*$`);
  return { description, accepts: (text) => whole.test(text) };
}

function wholeNumber(bits: bigint): ValueForm {
  const fits = (number: bigint): boolean => BigInt.asIntN(Number(bits), number) === number;
  return trimming(`a whole number of ${bits} bits`, (text) => /^[+-]?0*\d{1,19}$/.test(text) && fits(BigInt(text)));
}

function dated(description: string, pattern: string): ValueForm {
  const whole = new RegExp(`^${pattern}$`);
  return trimming(description, (text) => {
    const parts = whole.exec(text);
    return parts !== null && isDay(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  });
}

function isDay(year: number, month: number, day: number): boolean {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = month === 2 && isLeap ? 29 : (DAYS_IN_MONTH[month] ?? 0);
  return year !== 0 && year === (year | 0) && day >= 1 && day <= days;
}

function isName(text: string): boolean {
  return /^[\p{L}_]/u.test(text) && !/[^\p{L}\p{M}\p{Nd}_.\xB7-]/u.test(text);
}

function isLanguage(text: string): boolean {
  return /^[a-zA-Z]+(?:-|$)/.test(text) && text.split("-").every((part) => /^[a-zA-Z0-9]{1,8}$/.test(part));
}

/** The bits that the padding leaves unused must be zero. */
function isBase64(text: string): boolean {
  const packed = text.replace(/[ \t\r\n]+/g, "");
  const lastGroup = /^(?:[A-Za-z0-9+/]{4}|[A-Za-z0-9+/]{2}[AEIMQUYcgkosw048]=|[A-Za-z0-9+/][AQgw]==|)$/;
  return packed.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(packed.slice(0, -4)) && lastGroup.test(packed.slice(-4));
}
