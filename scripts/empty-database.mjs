// Makes the empty database that local mode starts from. Making one takes PGlite five seconds and 700 MB of memory
// that it never gives back, so it is done once, at build time.
import { mkdirSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";

const database = await PGlite.create();
// Local mode never makes a second database, and the two templates would be most of the files to unpack.
for (const template of ["template0", "template1"]) {
  await database.exec(`ALTER DATABASE ${template} IS_TEMPLATE false`);
  await database.exec(`DROP DATABASE ${template}`);
}
await database.exec("CHECKPOINT");
const archive = await database.dumpDataDir("gzip");
await database.close();

const folder = new URL("../packages/platform/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("empty-database.tgz", folder), Buffer.from(await archive.arrayBuffer()));
