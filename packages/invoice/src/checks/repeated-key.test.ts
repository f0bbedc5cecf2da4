import fc from "fast-check";
import { expect, test } from "vitest";
import { findRepeatedKey } from "./repeated-key.ts";

test.each([
  ['{"a":1,"a":1}', "a"],
  ['{"a":{"b":[1,{"a":2}]},"c":"a", "a" : null}', "a"],
  ['{"lines":[{"id":"1,]"},[0,0],{"id":"2","id":"3"}]}', "lines[2].id"],
  ['[{"id":1,"\\u0069d":2}]', "[0].id"],
  ['{"a":"\\\\","b":"\\"","__proto__":1,"__proto__":2}', "__proto__"],
])("%s repeats %s", (json, path) => {
  expect(findRepeatedKey(json)?.path).toBe(path);
});

test("the offset is that of the second key", () => {
  expect(findRepeatedKey('{"a":1,"a":2}')?.offset).toBe(7);
});

test("no key is repeated in what JSON.stringify writes, even where its texts are JSON that repeats one", () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(findRepeatedKey(JSON.stringify([value, { a: "a", b: '","a":"', c: [value, "c", "c"] }]))).toBeUndefined();
  });
  fc.assert(property, { seed: 20261201 });
});
