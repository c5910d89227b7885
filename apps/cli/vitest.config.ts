import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // No test measures time; this only keeps a slow machine from failing a whole game.
    testTimeout: 60_000,
    // These tests mostly wait for a process, so no core needs to be left free.
    maxWorkers: "100%",
    // For the screens that are drawn in the tests' own process.
    env: { FORCE_COLOR: "0", LC_ALL: "en_US.UTF-8", TERM: "xterm-256color", TZ: "UTC" },
  },
});
