import { crc32, deflateRawSync } from "node:zlib";
import { membersOf } from "@falaj/evidence";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { dataDescriptor, directoryEnd, directoryEntry, localHeader } from "./zip-format.ts";

const content = Buffer.from("<Invoice/>");
const packed = deflateRawSync(content);

/** As if other members had taken up the first `start` bytes. */
function zipFrom(start, files) {
  const [members, directory] = [[], []];
  let offset = start;
  for (const file of files) {
    const sizes = { crc: crc32(content), size: content.length, packedSize: packed.length };
    const written = { file, modifiedAt: "2026-11-16", offset, ...sizes };
    members.push(Buffer.concat([localHeader(written), packed, dataDescriptor(written)]));
    directory.push(directoryEntry(written));
    offset += members.at(-1).length;
  }
  const entries = Buffer.concat(directory);
  return Buffer.concat([...members, entries, directoryEnd({ count: files.length, offset, size: entries.length })]);
}

test("a zip has more than 65,535 members", () => {
  const files = Array.from({ length: 65_537 }, (_, index) => `${index}.xml`);
  let count = 0;
  const last = unzipSync(zipFrom(0, files), { filter: () => ++count === files.length });
  expect(last).toEqual({ "65536.xml": new Uint8Array(content) });
});

test("its members lie on either side of 4 GiB", async () => {
  const start = 2 ** 32 - 10;
  const zip = zipFrom(start, ["before.xml", "فاتورة.xml"]);
  const read = (at, length) => Buffer.from(Array.from({ length }, (_, index) => zip[at - start + index] ?? 0));
  const members = await membersOf({ size: start + zip.length, read });
  expect(await Promise.all(members.map(async ({ name, unpack }) => [name, await unpack()]))).toEqual([
    ["before.xml", content],
    ["فاتورة.xml", content],
  ]);
});
