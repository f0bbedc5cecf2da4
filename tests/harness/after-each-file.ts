// The next file runs in the same worker, and must not meet this one's clock, globals or environment.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs();
});
