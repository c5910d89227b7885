import { chromiumOptions } from "@guerra/tools/chromium";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // No test measures speed. The timeouts are long so that the tests pass on a slow machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
