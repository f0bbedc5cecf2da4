import fc from "fast-check";
import { expect, test } from "vitest";
import { documentPath, sharedFalaj } from "../harness/index.ts";

const { erp, anEnvelope } = await (await sharedFalaj()).newTenant();
const stranger = { endpoint: { scheme: "0235", value: "1999999990" }, taxRegistrationId: "199999999000003" };
const runs = { seed: 20261201, numRuns: 150 };

const awkwardText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", " ", "\0", "\ud800", "__proto__", "constructor", "]]>", "-0.00", "1e400", "0000-01-01", "."),
);
const awkwardValue = fc.oneof(awkwardText, fc.jsonValue({ maxDepth: 3 }));

/** Each object or array with one of its keys. */
function placesIn(parent) {
  return Object.entries(parent).flatMap(([key, child]) => [
    [parent, key],
    ...(typeof child === "object" && child !== null ? placesIn(child) : []),
  ]);
}

const define = (parent, key, value) =>
  Reflect.defineProperty(parent, key, { value, enumerable: true, configurable: true, writable: true });

const change = fc.tuple(
  fc.nat(),
  fc.constantFrom("replace", "replace", "remove", "rename", "wrap"),
  awkwardText,
  awkwardValue,
);

function changed(envelope, changes) {
  for (const [place, how, name, value] of changes) {
    const places = placesIn(envelope);
    const [parent, key] = places[place % places.length] ?? [envelope, "invoice"];
    const old = parent[key];
    delete parent[key];
    if (how === "replace") define(parent, key, structuredClone(value));
    if (how === "rename" && !Array.isArray(parent)) define(parent, name, old);
    if (how === "wrap") define(parent, key, [old]);
  }
  return Buffer.from(JSON.stringify(envelope));
}

/** The session holds each answer against the contract. Gives the status. */
async function expectRefusedOrKept(bytes) {
  const { status, body } = await erp.ingest(bytes);
  expect([201, 400, 409, 422]).toContain(status);
  if (status === 201) {
    const kept = await erp.get(documentPath(body.integrationId, "/invoice"));
    expect(kept.body).toEqual(JSON.parse(bytes).invoice);
  }
  return status;
}

test("an envelope with values of any kind in any place is refused with a reason, or kept as it came", async () => {
  const statuses = new Set();
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), async (changes) => {
    statuses.add(await expectRefusedOrKept(changed(anEnvelope({ buyer: stranger }), changes)));
  });
  await fc.assert(property, runs);
  expect([...statuses]).toEqual(expect.arrayContaining([201, 422]));
});

test("so is an envelope with damaged bytes", async () => {
  const statuses = new Set();
  const property = fc.asyncProperty(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 2 }), async (place, cut, added) => {
    const bytes = Buffer.from(JSON.stringify(anEnvelope({ buyer: stranger })));
    const at = place % bytes.length;
    statuses.add(await expectRefusedOrKept(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)])));
  });
  await fc.assert(property, runs);
  expect([...statuses]).toEqual(expect.arrayContaining([201, 400, 422]));
});
