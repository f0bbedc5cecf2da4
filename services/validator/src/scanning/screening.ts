import { anyOf, batched, type ServiceContext, sha256Of, Unavailable } from "@falaj/platform";
import { LRUCache } from "lru-cache";
import { tables } from "#tables";
import { BEYOND_LIMITS, type Scanner, type Verdict } from "./scanner.ts";

/** The scanner, with a memory of what it has refused. */
export interface Screening {
  /** The name of the malware, or undefined for a clean file. Rejects with `Unavailable` when there is no verdict. */
  malwareIn(bytes: Uint8Array): Promise<string | undefined>;
}

export function screeningWith(scanner: Scanner, { db, log }: Pick<ServiceContext, "db" | "log">): Screening {
  const quarantinedAs = batched(async (fingerprints: readonly string[]) => {
    const known = await db.query(
      tables
        .selectFrom("quarantinedFiles")
        .selectAll()
        .where("fingerprint", "=", anyOf(fingerprints))
        // Release 0.2.0 quarantined these too.
        .where("signature", "not like", `${BEYOND_LIMITS}%`),
    );
    return fingerprints.map((asked) => known.find(({ fingerprint }) => fingerprint === asked)?.signature);
  });
  // Its sender will try again and again, and may take only a tenth of the scanner's time with that.
  const beyondLimits = new LRUCache<string, Verdict>({ max: 1000 });
  return {
    async malwareIn(bytes) {
      const fingerprint = sha256Of(bytes);
      const known = await quarantinedAs(fingerprint);
      if (known !== undefined) return known;

      const startedAt = Date.now();
      const verdict = beyondLimits.get(fingerprint) ?? (await scanner.scan(bytes));
      if (verdict.kind === "clean") return undefined;
      if (verdict.kind === "unavailable") {
        log.warn({ reason: verdict.reason }, "The malware scanner gave no verdict.");
        throw new Unavailable("The malware scanner gave no verdict.");
      }
      if (verdict.kind === "beyond-limits") {
        if (!beyondLimits.has(fingerprint))
          beyondLimits.set(fingerprint, verdict, { ttl: 10 * (Date.now() - startedAt) + 1 });
        log.warn({ fingerprint, signature: verdict.signature }, "A file is beyond the malware scanner's limits.");
        throw new Unavailable(
          `The file is too large, too deeply packed or too slow to scan for malware (${verdict.signature}). It must be made simpler, or the operator must raise clamd's limit first.`,
        );
      }
      const file = { fingerprint, signature: verdict.signature, size: bytes.length };
      await db.write(
        tables
          .insertInto("quarantinedFiles")
          .values(file)
          .onConflict((conflict) => conflict.column("fingerprint").doUpdateSet(file)),
      );
      log.warn({ fingerprint, signature: verdict.signature }, "A file was quarantined.");
      return verdict.signature;
    },
  };
}
