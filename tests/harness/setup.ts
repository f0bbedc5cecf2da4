import { join } from "node:path";
import { startLocalProcess } from "./local-process.ts";

/** Starts the product that the end-to-end suite shares, unless FALAJ_TEST_CREDENTIALS names a running one. */
export default async function setup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.FALAJ_TEST_CREDENTIALS) return undefined;
  const local = await startLocalProcess();
  process.env.FALAJ_TEST_CREDENTIALS = join(local.dataDir, "credentials.json");
  return local.stop;
}
