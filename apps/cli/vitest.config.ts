import { defineConfig } from "vitest/config";

// No test measures time; this only keeps a slow machine from failing a whole game.
export default defineConfig({ test: { testTimeout: 60_000 } });
