import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { packer } from "./index.ts";

const words = '{"invoiceId":"","currency":"AED","seller":{"name":"';
const value = '{"invoiceId":"1","currency":"AED","seller":{"name":"مزارع"}}';

test("a value comes back under any later list of dictionaries", () => {
  const packed = packer([words]).pack(value);
  expect(packed.length).toBeLessThan(value.length);
  expect(packer([words, "other words"]).unpack(packed).toString()).toBe(value);
  expect(packer([words]).unpack(packer([words]).pack(""))).toHaveLength(0);
});

test("what a value repeats of its base takes next to no space", () => {
  const { pack, unpack } = packer([words]);
  const base = randomBytes(100_000);
  const packed = pack(base.subarray(0, 5000), base);
  expect(packed.length).toBeLessThan(200);
  expect(unpack(packed, base)).toEqual(base.subarray(0, 5000));
});

test("a wrong dictionary, a wrong base or a damaged byte is an error, never other text", () => {
  const { pack, unpack } = packer([words]);
  expect(() => packer([words.toUpperCase()]).unpack(pack(value))).toThrow("dictionary");
  expect(() => unpack(packer([words, words]).pack(value))).toThrow("only a later release");
  expect(() => unpack(pack(value, Buffer.from("one")), Buffer.from("two"))).toThrow("dictionary");
  expect(() => unpack(pack(value).map((byte, at) => (at === 14 ? byte ^ 1 : byte)))).toThrow();
});
