import type { Form } from "./setting.ts";

const text: Form<string> = { expected: "text", parse: (value) => value };

function integer(minimum: number, maximum = Number.MAX_SAFE_INTEGER): Form<number> {
  const range = maximum === Number.MAX_SAFE_INTEGER ? `of at least ${minimum}` : `from ${minimum} to ${maximum}`;
  return {
    expected: `a whole number ${range}`,
    parse: (value) => (/^\d+$/.test(value) && +value >= minimum && +value <= maximum ? +value : undefined),
  };
}

const flags = new Map([
  ["1", true],
  ["true", true],
  ["0", false],
  ["false", false],
]);
const flag: Form<boolean> = { expected: "1 or 0", parse: (value) => flags.get(value.toLowerCase()) };

function oneOf<const Value extends string>(...values: Value[]): Form<Value> {
  return { expected: `one of ${values.join(", ")}`, parse: (value) => values.find((each) => each === value) };
}

function matching(pattern: RegExp, expected: string): Form<string> {
  return { expected, parse: (value) => (pattern.test(value) ? value : undefined) };
}

const url: Form<string> = {
  expected: "an http or https URL",
  parse: (value) => (/^https?:/.test(value) && URL.canParse(value) ? value.replace(/\/+$/, "") : undefined),
};

const secret: Form<string> = {
  expected: "a random secret of at least 32 characters, such as `openssl rand -hex 32` prints",
  parse: (value) => (value.length >= 32 && new Set(value).size >= 10 ? value : undefined),
};

function listOf<Value>(item: Form<Value>): Form<Value[]> {
  return {
    expected: `${item.expected}, or several with commas between`,
    parse: (value) => {
      const items = value.split(",").map((each) => item.parse(each.trim()));
      return items.every((each) => each !== undefined) ? items : undefined;
    },
  };
}

/** The forms that a setting's value may take. */
export const forms = { text, integer, port: integer(0, 65_535), flag, oneOf, matching, url, secret, listOf };
