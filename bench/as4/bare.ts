import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { buildSync } from "esbuild";
import type { AtEnd } from "../throughput/stages.ts";
import type { SendOrder } from "./bare-process.ts";

export interface BareFalaj {
  readonly url: string;
  readonly pid: number;
  /** Gives the seconds that it took. */
  send(order: SendOrder): Promise<number>;
}

/** Bundled as the product is, so that tsx's memory is not counted. */
export function bundleBareFalaj(): string {
  const outfile = productPath(".cache", "bench", "bare-process.mjs");
  const { dependencies }: { dependencies: object } = JSON.parse(readFileSync(productPath("package.json"), "utf8"));
  buildSync({
    entryPoints: [join(import.meta.dirname, "bare-process.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    external: Object.keys(dependencies),
  });
  return outfile;
}

export async function startBareFalaj(
  atEnd: AtEnd,
  bundle: string,
  settings: Record<string, string>,
): Promise<BareFalaj> {
  const child = fork(bundle, { env: settings, execArgv: [] });
  atEnd(() => child.kill());
  const ended = new AbortController();
  child.on("exit", () => ended.abort(new Error("The bare Falaj process has ended.")));
  const reply = async <Value>(): Promise<Value> => (await once(child, "message", { signal: ended.signal }))[0];
  return {
    url: await reply<string>(),
    pid: child.pid as number,
    send: (order) => {
      child.send(order);
      return reply<number>();
    },
  };
}
