import pLimit from "p-limit";
import { BYTES_PER_CLAIM } from "./claim.ts";

/** One for the whole process, because every queue in it shares the heap. */
const oneAtATime = pLimit(1);

/** Work on a document takes twenty times its size, so claims that hold a large one run one after another. */
export function withinCapacity(jobs: readonly { bytes: number }[], work: () => Promise<void>): Promise<void> {
  return jobs.every(({ bytes }) => bytes <= BYTES_PER_CLAIM) ? work() : oneAtATime(work);
}
