import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, actionTimeout: 30_000, launchOptions: chromiumOptions() },
});
