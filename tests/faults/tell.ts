import { groupBy } from "@falaj/platform";
import type { Breach } from "./checker.ts";

export function tell(news: string): void {
  console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${news}`);
}

export function tellBreaches(breaches: readonly Breach[]): void {
  for (const [promise, broken] of groupBy(breaches, (breach) => breach.promise)) {
    tell(`BROKEN ${broken.length} times: "${promise}"`);
    for (const { subject, expected, found } of broken.slice(0, 5))
      tell(`  ${subject}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found).slice(0, 2000)}`);
  }
}
