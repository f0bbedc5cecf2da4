import { Piscina } from "piscina";
import type { Report } from "../report.ts";
import type { InstalledPack } from "./store.ts";

export interface OfficialEngineOptions {
  /** From `findPack`. */
  readonly pack: InstalledPack;
  /** The bundle of `official-pack.worker.ts`. */
  readonly workerFile: string;
  readonly threads: number;
  /** Counts from the call, the wait for a thread included. */
  readonly deadlineMs: number;
  /** A thread failed while it had no document. Unheard, that would end the process. */
  readonly onError: (error: Error) => void;
}

export type Judgement = { readonly kind: "report"; readonly report: Report } | { readonly kind: "overdue" };

export interface OfficialEngine {
  judge(xml: string | Uint8Array): Promise<Judgement>;
  /** Gives up the documents in hand. */
  close(): Promise<void>;
}

/** The official stylesheets take quadratic time, so a thread that passes the deadline is ended and replaced. */
export function startOfficialEngine(options: OfficialEngineOptions): OfficialEngine {
  const { pack, workerFile, threads, deadlineMs, onError } = options;
  const pool = new Piscina<string | Uint8Array, Report>({
    filename: workerFile,
    workerData: pack,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 600_000,
  });
  pool.on("error", onError);
  return {
    async judge(xml): Promise<Judgement> {
      const signal = AbortSignal.timeout(deadlineMs);
      try {
        return { kind: "report", report: await pool.run(xml, { signal }) };
      } catch (error) {
        if (signal.aborted) return { kind: "overdue" };
        throw error;
      }
    },
    close: () => pool.destroy(),
  };
}
