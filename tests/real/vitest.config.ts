import { defineConfig } from "vitest/config";

/** Apart from the root's projects, so that `npm test` needs nothing but Node. */
export default defineConfig({
  test: {
    include: ["tests/real/**/*.test.ts"],
    globalSetup: "tests/harness/build.ts",
    testTimeout: 180_000,
    hookTimeout: 360_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
    maxWorkers: 2,
  },
});
