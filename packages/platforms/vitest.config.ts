import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    globalSetup: "test/programs.ts",
    // On two cores, browser tests time out if a build runs at the same time.
    fileParallelism: false,
    // No test measures time. The timeouts are long so that a slow machine passes.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
