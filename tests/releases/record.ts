// Records what this release promises to later ones: its contract, and a little of its data.
// Usage, after a build: DATABASE_URL=<an empty PostgreSQL database> npm run record-release
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { productPath, productVersion } from "@falaj/platform";
import { startLocalProcess } from "../harness/local-process.ts";
import { documentPath, type Session, until } from "../harness/session.ts";
import { fixtureSettings, type Recorded } from "./fixture.ts";

const url = process.env.DATABASE_URL;
if (!url) throw new Error("Set DATABASE_URL to an empty PostgreSQL database.");
const example: unknown = JSON.parse(readFileSync(productPath("examples", "invoice.json"), "utf8"));
const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function recordOf(session: Session, integrationId: string): Promise<Recorded["documents"][number]> {
  const { bytes } = await session.get(documentPath(integrationId, "/ubl"), { accept: "application/xml" });
  const { body: invoice } = await session.get(documentPath(integrationId, "/invoice"));
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  return { integrationId, sha256, invoice, legs: await session.legsOf(integrationId) };
}

const { falaj, stop } = await startLocalProcess({ ...fixtureSettings, DATABASE_URL: url });
const folder = productPath("tests", "releases", productVersion());
mkdirSync(folder, { recursive: true });
try {
  // The sandbox provider's port is a new one each time.
  const contract = asJson((await falaj.anonymous.get("/docs-json")).body).replaceAll(
    new URL(falaj.credentials.tokenUrl).origin,
    "https://id.example",
  );
  writeFileSync(productPath("docs", "openapi.json"), contract);
  writeFileSync(productPath("tests", "releases", "contracts", `${productVersion()}.json.gz`), gzipSync(contract));
  const { erp, auditor, anEnvelope } = falaj.tenant("demo");
  const settled = [example, anEnvelope({ id: "فاتورة/1-FAIL-TRANSPORT" })];
  const ids: string[] = [];
  for (const envelope of settled) ids.push((await erp.ingest(envelope)).body.integrationId);
  for (const id of ids) await erp.settled(id);
  const buyer = falaj.tenant("demo-buyer").erp;
  await until(
    () => buyer.get("/documents?state=compliant"),
    ({ body }) => body.total === 1,
  );
  await auditor.post("/audit/legal-hold", { holdId: "fixture" });

  await falaj.operator.put("/ops/dispatch", { paused: true });
  ids.push((await erp.ingest(anEnvelope({ id: "WAITING" }))).body.integrationId);
  await until(
    () => auditor.get("/audit?resource=WAITING"),
    ({ body }) => body.items.length > 0,
  );
  const { sequence, hash } = (await auditor.get("/audit?order=desc&limit=1")).body.items[0];
  const recorded: Recorded = {
    documents: await Promise.all(ids.map((id) => recordOf(erp, id))),
    auditHead: { sequence, hash },
  };
  writeFileSync(`${folder}/recorded.json`, asJson(recorded));
} finally {
  await stop();
}

// Plain statements, which the embedded database can run without psql. The sandbox's memory is no part of the promise.
const options = ["--inserts", "--no-owner", "--no-privileges", "--exclude-table-data=sandbox.transmissions"];
const dump = execFileSync("pg_dump", [...options, `--dbname=${url}`], { encoding: "utf8" });
writeFileSync(`${folder}/database.sql`, dump.replace(/^(--( .*)?|\\(un)?restrict .*)\n+/gm, ""));
