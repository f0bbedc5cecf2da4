import { expect, test, vi } from "vitest";
import { peppolDirectory } from "./directory.ts";

const PARTICIPANT = "0235:1234567890";
const TYPE = "peppol-doctype-wildcard::urn:example:Invoice-2::Invoice##urn:peppol:pint:billing-1@ae-1*::2.1";
const GROUP = `<s:ServiceGroup xmlns:s="http://busdox.org/serviceMetadata/publishing/1.0/">
  <s:ServiceMetadataReferenceCollection>
    <s:ServiceMetadataReference href="https://smp.example/p/services/${encodeURIComponent(TYPE)}"/>
  </s:ServiceMetadataReferenceCollection></s:ServiceGroup>`;

const naptr = (address, service = "Meta:SMP") => ({ service, regexp: `!.*!${address}!`, order: 100, preference: 10 });
const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));

function network({
  dns = async () => [naptr("https://other.example", "E2U"), naptr("https://smp.example/")],
  smp,
} = {}) {
  const resolve = vi.fn(dns);
  const get = vi.fn(smp ?? (async () => new Response(GROUP)));
  const { lookUp } = peppolDirectory({ zone: "sml.example", resolve, get });
  return { resolve, get, lookUp: () => lookUp(PARTICIPANT) };
}

test("a participant is found by its hashed name and its SMP, once", async () => {
  const { lookUp, resolve, get } = network();
  const answers = [...(await Promise.all([lookUp(), lookUp()])), await lookUp()];
  expect(answers).toEqual(Array(3).fill({ kind: "registered", documentTypes: [TYPE] }));
  expect(resolve.mock.calls).toEqual([
    ["fqkzxddxq72l2t6oc4himrezyxut6b2qc3ywzjpjakkhax3aelia.iso6523-actorid-upis.sml.example"],
  ]);
  expect(get.mock.calls.map(([url]) => url.href)).toEqual([
    "https://smp.example/iso6523-actorid-upis%3A%3A0235%3A1234567890",
  ]);
});

test.each([
  ["no such name", { dns: failing("ENOTFOUND") }],
  ["no NAPTR record", { dns: failing("ENODATA") }],
  ["no record for an SMP", { dns: async () => [naptr("https://other.example", "E2U")] }],
  ["a 404 from the SMP", { smp: async () => new Response("", { status: 404 }) }],
])("%s means not registered, and is remembered", async (_, parts) => {
  const { lookUp, resolve } = network(parts);
  expect([await lookUp(), await lookUp()]).toEqual(Array(2).fill({ kind: "not-registered" }));
  expect(resolve).toHaveBeenCalledOnce();
});

test.each([
  ["a DNS failure", { dns: failing("ESERVFAIL") }],
  ["a DNS timeout", { dns: failing("ETIMEOUT") }],
  ["an SMP whose host is not found", { smp: failing("ENOTFOUND") }],
  ["a 500 from the SMP", { smp: async () => new Response("", { status: 500 }) }],
  ["a web page from the SMP", { smp: async () => new Response("<html/>") }],
  ["an endless answer", { smp: async () => new Response(GROUP + " ".repeat(2 ** 20)) }],
])("%s is no answer, and is asked again", async (_, parts) => {
  const { lookUp, resolve } = network(parts);
  expect([await lookUp(), await lookUp()]).toMatchObject(Array(2).fill({ kind: "no-answer" }));
  expect(resolve).toHaveBeenCalledTimes(2);
});

test.each(["http://smp.example", "https://127.0.0.1", "https://[::1]", ""])(
  "an SMP at %j is never asked",
  async (address) => {
    const { lookUp, get } = network({ dns: async () => [naptr(address)] });
    expect(await lookUp()).toMatchObject({ kind: "no-answer" });
    expect(get).not.toHaveBeenCalled();
  },
);
