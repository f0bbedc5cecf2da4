import { expect, test } from "vitest";
import { basicScanner, EICAR } from "./basic.ts";

const scan = (text) => basicScanner.scan(Buffer.from(text, "latin1"));

test.each([
  [`invoice_id,note\n1,${EICAR}`, "Eicar-Test-Signature"],
  ["MZ\x90\x00\x03", "Executable.Windows"],
  ["\x7fELF\x02", "Executable.ELF"],
  ["\xcf\xfa\xed\xfe", "Executable.MachO"],
  ["#!/bin/sh\n", "Executable.Script"],
])("sample %# is refused as $1", async (content, signature) => {
  expect(await scan(content)).toEqual({ kind: "infected", signature });
});

test.each(["", "%PDF-1.7\n\x00", "MZN,amount\r\n1,\t200", "PK\x03\x04"])("%j is clean", async (content) => {
  expect(await scan(content)).toEqual({ kind: "clean" });
});
