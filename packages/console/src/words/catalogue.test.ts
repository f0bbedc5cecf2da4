import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import arabic from "./ar.json";

const root = join(import.meta.dirname, "..");
const sources = readdirSync(root, { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => [file, readFileSync(join(root, file), "utf8")]);

/** The values that a message takes, with the forms of those that are plurals. */
function valuesOf(tokens) {
  return tokens.filter(Array.isArray).flatMap(([name, type, forms]) => {
    if (type !== "plural") return [{ name }];
    const { offset, ...cases } = forms;
    return [{ name, forms: Object.keys(cases) }, ...Object.values(cases).flatMap((each) => valuesOf([each].flat()))];
  });
}

test("every text of the catalogue is used", () => {
  const code = sources.map(([, text]) => text).join();
  expect(Object.keys(arabic).filter((english) => !code.includes(JSON.stringify(english)))).toEqual([]);
});

test("no Arabic text stands outside it, but the name of the language, and the words that files are searched for", () => {
  const words = sources.flatMap(([file, text]) =>
    (text.match(/[\u0621-\u064a]{2,}/g) ?? []).map((word) => `${file} ${word}`),
  );
  expect(words.filter((each) => !/^(shell\/|uploads\/row-dialogs)/.test(each))).toEqual([]);
});

test("a translation takes the values of its English, and each plural has all six Arabic forms", () => {
  const plurals = [];
  for (const [english, translated] of Object.entries(arabic)) {
    const [source, target] = [english, translated].map((message) => valuesOf(compileMessageOrThrow(message)));
    expect(new Set(target.map(({ name }) => name)), english).toEqual(new Set(source.map(({ name }) => name)));
    plurals.push(...target.flatMap(({ forms }) => forms?.join() ?? []));
  }
  expect(new Set(plurals)).toEqual(new Set(["zero,one,two,few,many,other"]));
});
