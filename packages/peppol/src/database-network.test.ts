import { createDatabase, createLogger } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { afterAll, beforeEach, expect, test } from "vitest";
import { claimDatabaseNetwork, demandDatabaseNetwork } from "./index.ts";

const { pool, close } = await openEmbedded(undefined, createLogger("silent"));
const db = createDatabase(pool);
beforeEach(() => pool.query("DROP SCHEMA IF EXISTS ledger; CREATE SCHEMA ledger"));
afterAll(close);

const settings = {
  sandbox: { FALAJ_NETWORK: "sandbox" },
  test: { FALAJ_NETWORK: "peppol", FALAJ_SML_ZONE: "participant.sml.test.tech.peppol.org" },
  live: { FALAJ_NETWORK: "peppol" },
  "live, by its old zone": { FALAJ_NETWORK: "peppol", FALAJ_SML_ZONE: "Edelivery.tech.ec.europa.eu." },
};
const LIVE = ["live", "live, by its old zone"];
const claim = (network, documents = []) => claimDatabaseNetwork({ db, env: settings[network] }, async () => documents);
const succeeds = (promise) => promise.then(() => true).catch(() => false);

async function opensOn() {
  const networks = Object.keys(settings);
  const opens = await Promise.all(networks.map((each) => succeeds(demandDatabaseNetwork({ db, env: settings[each] }))));
  return networks.filter((_, index) => opens[index]);
}

test.each([
  [[], "sandbox", true, ["sandbox"]],
  [[], "test", true, ["test"]],
  [[], "live", true, LIVE],
  [["sandbox"], "sandbox", true, ["sandbox"]],
  [["sandbox"], "live", false, ["sandbox"]],
  [["peppol"], "test", true, ["test"]],
  [["peppol"], "sandbox", false, ["test", ...LIVE]],
  [["sandbox", "peppol"], "live", true, LIVE],
  [["sandbox", "peppol"], "sandbox", true, ["sandbox", "test", ...LIVE]],
])(
  "with documents of %j, a first start on %s works: %s; then it opens on %j",
  async (documents, first, works, then) => {
    expect(await succeeds(claim(first, documents))).toBe(works);
    expect(await opensOn()).toEqual(then);
  },
);

test("a mistaken start in the sandbox leaves open which of Peppol's networks a database is on", async () => {
  await expect(claim("sandbox", ["peppol"])).rejects.toThrow("belongs to Peppol, but");
  await claim("test", ["peppol"]);
  expect(await opensOn()).toEqual(["test"]);
});

test("the refusal names both networks and both ways on", async () => {
  await claim("test");
  await expect(claim("live")).rejects.toThrow(
    /belongs to Peppol's test network, but the settings name Peppol's live network.*FALAJ_SML_ZONE.*falaj carry/s,
  );
});
