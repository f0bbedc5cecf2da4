import fc from "fast-check";

const TEXTS = [
  ...["<!--a-->", "<?a b?>", "<![CDATA[]]>", "<![CDATA[a]]>", "<a/>", "<!DOCTYPE a>", "]]>", "&a;", "&amp;", "&#13;"],
  ...["&#0;", "&#xFFFD;", "&#xD800;", "&#x1F600;", "\xEF\xBF\xBD", "\xEF\xBB\xBF", "\xC2\x85", "\xE2\x80\xA8", "\xFF"],
  ...["\0", " ", "\r", "\r\n", "\r\n\r\n", "\r\n--", "--", '"', "\\", ";", "=", "%", ":", "1"],
];
const ATTRIBUTES = [
  ...['Id="body"', 'xml:id="a"', 'xml:lang="ar"', 'URI=""', 'type="a"', 'a:b=""', '__proto__="a"', 'xmlns=""'],
  ...['xmlns="u:a"', 'xmlns:eb="u:a"', 'xmlns:ds="u:a"', 'xmlns:wsu=""', 'xmlns:xml="u:a"', 'xmlns:__proto__="u:a"'],
];

const pick = (list, number) => list[number % list.length];
const splice = (text, at, length, added = "") => text.slice(0, at) + added + text.slice(at + length);
const placeOf = (text, pattern, number) => pick([...text.matchAll(pattern)], number)?.index ?? 0;
const betweenTags = (text, number) => placeOf(text, /(?<=>)|(?=<\/)/g, number);

function elementOf(text, number) {
  const at = placeOf(text, /<\w/g, number);
  return [at, /^<([\w:]+)(?:[^>]*\/>|.*?<\/\1>)/s.exec(text.slice(at))?.[0] ?? ""];
}

/** Each takes a text of one character a byte, and two numbers that choose where and what. */
const CHANGES = {
  setByte: (text, a, b) => splice(text, a % text.length, 1, String.fromCharCode(b % 256)),
  dropBytes: (text, a, b) => splice(text, a % text.length, 1 + (b % 16)),
  truncate: (text, a) => text.slice(0, a % text.length),
  insert: (text, a, b) => splice(text, a % text.length, 0, pick(TEXTS, b)),
  insertAtLine: (text, a, b) => splice(text, placeOf(text, /^|$|[:;] /gm, a), 0, pick(TEXTS, b)),
  repeatLine: (text, a) => text.replace(pick(text.match(/^.*\r\n/gm) ?? [""], a), "$&$&"),
  insertNode: (text, a, b) => splice(text, betweenTags(text, a), 0, pick(TEXTS, b)),
  splitValue: (text, a, b) => splice(text, placeOf(text, /(?<=>)[^<]{2}/g, a) + 1, 0, pick(TEXTS, b)),
  addAttribute: (text, a, b) => splice(text, placeOf(text, /(?<=<[\w:]+)[ />]/g, a), 0, ` ${pick(ATTRIBUTES, b)}`),
  dropAttribute: (text, a) => text.replace(pick(text.match(/ [\w:]+="[^"]*"/g) ?? [""], a), ""),
  dropElement: (text, a) => text.replace(elementOf(text, a)[1], ""),
  copyElement: (text, a, b) => splice(text, betweenTags(text, b), 0, elementOf(text, a)[1]),
  moveElement: (text, a, b) => {
    const [at, element] = elementOf(text, a);
    const rest = splice(text, at, element.length);
    return splice(rest, betweenTags(rest, b), 0, element);
  },
};

const number = fc.noBias(fc.nat());

/** One to three changes, of bytes or of structure. */
export const mutations = fc.array(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), number, number), {
  minLength: 1,
  maxLength: 3,
});

export function mutated(original, changes) {
  const text = Buffer.from(original).toString("latin1");
  return Buffer.from(
    changes.reduce((each, [name, a, b]) => CHANGES[name](each, a, b), text),
    "latin1",
  );
}
