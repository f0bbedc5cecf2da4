import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { expect, test } from "vitest";

const forgetfulTest = `
  import { startLocalProcess } from "${new URL("../harness/index.ts", import.meta.url)}";
  const { falaj, dataDir } = await startLocalProcess();
  console.log(JSON.stringify({ baseUrl: falaj.credentials.baseUrl, dataDir }));`;

test("a product that a test started ends with the test's process, however that ends", async () => {
  const runner = spawn(process.execPath, ["--import=tsx", "--input-type=module", "--eval", forgetfulTest]);
  const { baseUrl, dataDir } = JSON.parse(await once(runner.stdout, "data"));
  const health = () =>
    fetch(`${baseUrl}/health`).then(
      ({ status }) => status,
      ({ cause }) => cause.code,
    );
  expect(await health()).toBe(200);
  runner.kill("SIGKILL");
  await expect.poll(health).toBe("ECONNREFUSED");
  rmSync(dataDir, { recursive: true });
});
