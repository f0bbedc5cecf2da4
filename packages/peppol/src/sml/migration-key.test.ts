import { expect, test } from "vitest";
import { isMigrationKey, newMigrationKey } from "./index.ts";

test.each(["AAbb11$$", "A1b[A1b]", "AAbb11--".repeat(3), "AAbb11$$&<"])("%s is a migration key", (text) => {
  expect(isMigrationKey(text)).toBe(true);
});

test.each([
  "Abbb11$$",
  "AAAb11$$",
  "AAbbb1$$",
  "AAbb111$",
  "AAbb11&&",
  "AAbb 11$$",
  "AAbb11$$\n",
  `AAbb11${"$".repeat(19)}`,
])("%j is no migration key", (text) => {
  expect(isMigrationKey(text)).toBe(false);
});

test("new keys are valid, all different, and need no escaping", () => {
  const keys = new Set(Array.from({ length: 500 }, newMigrationKey));
  expect(keys.size).toBe(500);
  expect([...keys].filter((key) => !isMigrationKey(key) || !/^[\w@%+]{24}$/.test(key))).toEqual([]);
});
