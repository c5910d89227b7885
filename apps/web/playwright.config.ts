import { chromiumOptions } from "@guerra/tools/chromium";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // No test measures time; these only keep a slow machine from failing.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
