import { defineConfig } from "@playwright/test";

import { LAUNCH } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than there are cores, as a test waits for about a fifth of its time.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  // The one snapshot is site/home.html.
  snapshotPathTemplate: "site/{arg}{ext}",
  use: {
    launchOptions: LAUNCH,
    locale: "en-GB",
    serviceWorkers: "block",
    timezoneId: "Europe/London",
    viewport: { width: 1100, height: 720 },
  },
});
