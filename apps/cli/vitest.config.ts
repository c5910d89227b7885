import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // No test measures time. The timeout is long so that whole games pass on a slow machine.
    testTimeout: 60_000,
    // These tests mostly wait for a process, so no core needs to be left free.
    maxWorkers: "100%",
    // For the screens that the tests render in their own process.
    env: { FORCE_COLOR: "0", LC_ALL: "en_US.UTF-8", TERM: "xterm-256color", TZ: "UTC" },
  },
});
