import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    globalSetup: "test/programs.ts",
    // A browser that shares two cores with a build answers too late.
    fileParallelism: false,
    // No test measures time; these only keep a slow machine from failing.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
