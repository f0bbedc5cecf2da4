import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const unitTests = ["{packages,services,rulepacks}/*/src/**/*.test.ts", "tools/src/**/*.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    // One more than there are cores, since tests also wait: for a retry, a lease or the product.
    maxWorkers: availableParallelism() + 1,
    // A worker runs many files, so that modules load, and PGlite compiles, once and not for each.
    isolate: false,
    globalSetup: ["tests/harness/build.ts"],
    setupFiles: "tests/harness/after-each-file.ts",
    projects: [
      { extends: true, test: { name: "unit", include: unitTests } },
      // These share one running product: local mode, or the deployment that `npm run test:real` starts.
      {
        extends: true,
        test: { name: "e2e", include: ["tests/e2e/**/*.test.ts"], globalSetup: ["tests/harness/setup.ts"] },
      },
      // These start local mode themselves, to restart it or to give it other settings.
      { extends: true, test: { name: "local", include: ["tests/local/**/*.test.ts"] } },
    ],
  },
});
