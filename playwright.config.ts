import { defineConfig } from "@playwright/test";
import { chromiumOptions, isSkipped, shareTemporaryFolderWithSnaps } from "./tests/browser/support/browsers.ts";

shareTemporaryFolderWithSnaps();
const lacksChromium = isSkipped("Chromium");
// Each worker reads this file again, and only workers have an index.
if (lacksChromium && !process.env.TEST_WORKER_INDEX) console.warn("notice: Chromium is not installed, so only the tests of the other engines run.");

export default defineConfig({
  testDir: "tests/browser",
  testMatch: lacksChromium ? "engines.spec.ts" : "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, actionTimeout: 30_000, launchOptions: lacksChromium ? {} : chromiumOptions() },
});
