import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { aFolder } from "../harness/index.ts";
import { sources } from "../test-data/sources.ts";
import { standardsIn } from "../test-data/standards.ts";

const published = sources.flatMap(({ files }) => files.map((file) => [file].flat()[0]));
const aPack = zipSync({ "trn-invoice/example/Exports.-.An Example.xml": strToU8("<Invoice/>") });
const contentOf = (name, text = name) => (name.endsWith(".zip") ? aPack : strToU8(text));

test("the official files are found in folders and zips, and the packs' examples are unpacked", () => {
  const ubl = published.filter((name) => name.includes("-2.1."));
  const inFolder = (folder, text) => ubl.map((name) => [`${folder}/${name}`, contentOf(name, text)]);
  const downloads = aFolder({
    ...Object.fromEntries(published.filter((name) => !ubl.includes(name)).map((name) => [name, contentOf(name)])),
    "UBL-2.1.zip": zipSync(Object.fromEntries([...inFolder("xsd", "whole"), ...inFolder("xsdrt", "stripped")])),
  });
  const standards = standardsIn([downloads]);
  const textOf = (path) => Buffer.from(standards.get(path)).toString();
  expect(standards.size).toBe(published.length + 1);
  expect(textOf("ubl-2.1/maindoc/UBL-Invoice-2.1.xsd")).toBe("whole");
  expect(textOf("examples/exports-an-example.xml")).toBe("<Invoice/>");
});

test("what is missing is named with where to get it, and what is there is not", () => {
  const downloads = aFolder({ "Manifest.xsd": "", "notes.txt": "No zip" });
  expect(() => standardsIn([downloads])).toThrow(/ph-sbdh\n.*DocumentIdentification.xsd\n {2}Partner.xsd/s);
  expect(() => standardsIn([join(downloads, "notes.txt")])).toThrow("notes.txt is not a zip");
  expect(() => standardsIn([join(downloads, "typo")])).toThrow("typo does not exist");
});
