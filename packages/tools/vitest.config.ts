import { defineConfig } from "vitest/config";

// These tests install packages, which can take minutes on a cold cache.
export default defineConfig({ test: { testTimeout: 600_000, hookTimeout: 600_000 } });
