import type { Logger } from "@falaj/platform";

/** Seeding goes through the API, and a line for each of its requests would bury the welcome. `debug` shows them. */
export async function quietly<Result>(log: Logger, seed: () => Promise<Result>): Promise<Result> {
  if (log.level !== "info") return seed();
  log.level = "warn";
  try {
    return await seed();
  } finally {
    log.level = "info";
  }
}
