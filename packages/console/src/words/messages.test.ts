import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ownCodeCatalogue } from "@falaj/invoice";
import { expect, test, vi } from "vitest";

async function wordsIn(language) {
  vi.resetModules();
  vi.stubGlobal("localStorage", { getItem: () => language });
  return {
    ...(await import("./findings.ts")),
    ...(await import("./messages.ts")),
    ...(await import("./own-words.ts")),
  };
}
const english = await wordsIn("en");
const arabic = await wordsIn("ar");

const root = join(import.meta.dirname, "../../../..");
const folders = [
  ...readdirSync(join(root, "services")).map((name) => `services/${name}`),
  ...["csv", "identity", "invoice", "platform", "sandbox"].map((name) => `packages/${name}`),
];
/** The texts in the server's source that read as sentences, with a 7 for each value. */
const messages = folders
  .flatMap((folder) => {
    const source = join(root, folder, "src");
    return readdirSync(source, { recursive: true })
      .filter((file) => /(?<!\.test)\.ts$/.test(file) && !/generated|testing|settings/.test(file))
      .map((file) => readFileSync(join(source, file), "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, ""));
  })
  .flatMap((code) => code.match(/"(?:[^"\\\n]|\\.)*"|`(?:[^`\\\n]|\\.)*`/g) ?? [])
  .map((text) => text.slice(1, -1).replace(/\$\{[^}]*\}/g, "7"))
  .filter((text) => / \w+ /.test(text));

test("every code that Falaj defines has Arabic of its own", () => {
  const plainOf = (rule) => arabic.explanationOf({ rule, path: "", message: "Something is wrong." }).plain;
  const lacking = ownCodeCatalogue.filter(({ id }) => !/[ء-ي]/.test(plainOf(id)) || plainOf(id) === plainOf("ibr-001"));
  expect(lacking.map(({ id }) => id)).toEqual([]);
});

test("no message of the server's shows a route, a setting or a field's name", () => {
  const technical =
    /\b(GET|PUT|POST|DELETE) \/|FALAJ_[A-Z]| \?\w+=|(^| )[a-z]{2,}[A-Z]\w*[ ,.]|\b(buyer|seller)\.[a-z]/;
  const raw = messages.filter((text) => text.endsWith(".") && technical.test(text));
  expect(raw.length).toBeGreaterThan(20);
  const shown = raw.map((text) => english.ownWordsFor(text) ?? english.forPeople(text));
  expect(shown.filter((text) => technical.test(text))).toEqual([]);
});

test("the messages that are translated word for word are still the server's", () => {
  expect([...english.translated].filter((text) => !messages.includes(text))).toEqual([]);
});

test.each([
  ["lines[2].netAmount must be a decimal.", "“Line 3, Amount” must be a decimal."],
  ["Give buyer.identifier or the buyer's TRN.", "Give “Buyer, Other identifier” or the buyer's TRN."],
  ["Link to it with externalUri.", "Link to it with “external uri”."],
  ["There is no mapping Q3. Save it with PUT /csv-mappings/{name}.", "There is no layout Q3."],
  ["No PDF can be made. Set FALAJ_CHROMIUM to its path.", "No PDF can be made. Ask whoever runs Falaj."],
])("%s is put in words", (message, shown) => {
  expect(english.forPeople(message)).toBe(shown);
  expect(english.forPeople(shown)).toBe(shown);
});

test.each([
  '"unitPrice" is not a number.',
  "The username john.smith is taken.",
  "payTo@buyer.example refused iPhone in invoice.xlsx, e.g. at delivery.example.com.",
])("what the user wrote stays: %s", (message) => {
  expect(english.forPeople(message)).toBe(message);
});
