import { defineConfig } from "vitest/config";

/** Apart from the root's projects, since these install from the registry. */
export default defineConfig({
  test: { include: ["tests/package/**/*.test.ts"], testTimeout: 900_000, hookTimeout: 300_000 },
});
