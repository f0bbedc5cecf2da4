import { fork } from "node:child_process";
import { once } from "node:events";
import { type Target, targetOf } from "./load.ts";
import { type AtEnd, type Product, startPostgres } from "./stages.ts";

/** It verifies the given product's tokens. */
export async function startFloor(atEnd: AtEnd, { falaj }: Product): Promise<Target> {
  const { issuer } = (await falaj.anonymous.get("/info")).body;
  const env = { ...process.env, DATABASE_URL: await startPostgres(atEnd), ISSUER: issuer };
  const child = fork(new URL("floor-server.ts", import.meta.url), { env });
  atEnd(() => child.kill());
  const [url] = await once(child, "message");
  return { ...targetOf(falaj), url };
}
