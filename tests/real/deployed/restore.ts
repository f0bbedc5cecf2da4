import { join } from "node:path";
import { createLogger } from "@falaj/platform";
import { expect, test } from "vitest";
import { clusterOf, withAdmin } from "../../../packages/platform/src/kafka/cluster.ts";
import {
  expectRestored,
  leaveWorkWaiting,
  readNetwork,
  sendTheRest,
  writeNetwork,
} from "../../harness/backup-story.ts";
import { falaj as run } from "../deployment/replica.ts";
import { query } from "../servers/postgres.ts";

/** The steps of a restore in docs/operations.md, in their order. */
export function testRestore({ gateways: [falaj], services, servers: { postgres, kafka }, folder }) {
  const processes = Object.values(services).flat();
  const documentCount = async () => (await query(postgres.url, "SELECT count(*) FROM ledger.documents"))[0].count;

  test("has every document and a chain that verifies, and sends nothing twice", async () => {
    const [backup, env] = [join(folder, "backup"), { DATABASE_URL: postgres.url }];
    const invoices = await leaveWorkWaiting(falaj);
    await run(["backup", backup], env);
    await sendTheRest(falaj);

    await Promise.all(processes.map((replica) => replica.kill()));
    const [network] = await query(postgres.url, readNetwork);
    const documents = await documentCount();
    const maintenance = postgres.url.replace(/postgres$/, "template1");
    await query(maintenance, "DROP DATABASE postgres WITH (FORCE)");
    await query(maintenance, "CREATE DATABASE postgres");

    await run(["restore", backup], env);
    await query(postgres.url, writeNetwork(network));
    await withAdmin(clusterOf({ FALAJ_KAFKA_BROKERS: kafka.broker }, createLogger("error")), async (admin) => {
      await admin.deleteTopics({ topics: (await admin.listTopics()).filter((name) => name.startsWith("falaj.")) });
    });
    await Promise.all(processes.map((replica) => replica.start()));

    expect(await documentCount()).toBe(documents);
    await expectRestored(falaj, invoices);
    expect((await falaj.operator.get("/ops/dead-letters")).body).toMatchObject({ items: [], unavailable: [] });
  });
}
