import { verifyCallback } from "@falaj/client";
import { newSecret } from "@falaj/platform";
import { expect, onTestFinished, test } from "vitest";
import { aFolder, startLocalProcess, until } from "../harness/index.ts";
import { aReceiver } from "../harness/receiver.ts";

test("the old encryption key can be dropped after one start with the new one first", { timeout: 240_000 }, async () => {
  const [dataDir, oldKey, newKey, receiver] = [aFolder(), newSecret(), newSecret(), await aReceiver()];
  let local;
  onTestFinished(() => local.stop());
  const startWith = async (...keys) => {
    await local?.kill("SIGTERM");
    local = await startLocalProcess({ FALAJ_DATA_DIR: dataDir, FALAJ_ENCRYPTION_KEY: keys.join() });
    return local.falaj.tenant("demo");
  };

  const before = await startWith(oldKey);
  const { secret } = (await before.admin.put("/callbacks", { url: receiver.url, expectedVersion: 0 })).body;
  const { items: signingKeys } = (await before.auditor.get("/signing-keys")).body;
  await startWith(newKey, oldKey);
  const { erp, auditor, anEnvelope } = await startWith(newKey);

  await erp.ingest(anEnvelope());
  const callback = await until(async () => receiver.requests[0], Boolean);
  expect(verifyCallback({ ...callback, secret })).toMatchObject({ valid: true });
  expect((await auditor.get("/signing-keys")).body.items).toEqual(signingKeys);
  expect((await auditor.get("/audit/verify")).body).toMatchObject({ valid: true });
});
