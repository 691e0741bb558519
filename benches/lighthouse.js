// Lighthouse's scores for a first visit to each screen, on its default phone: the median of five.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../tests/browser/site.js";
import { median } from "./browser.js";

const SCREENS = [
  "",
  "hangman",
  "scramble",
  "snake",
  "daily",
  "stats",
  "lists",
  "settings",
  "linked-list",
];
const CATEGORIES = ["performance", "accessibility", "best-practices"];
const RUNS = 5;

/**
 * Gives Lighthouse's report, from a browser with an empty cache.
 * @param {string} url
 */
async function audit(url) {
  const profile = await mkdtemp(join(tmpdir(), "recess-"));
  const args = [...LAUNCH.args, "--remote-debugging-port=0"];
  const browser = await chromium.launchPersistentContext(profile, { ...LAUNCH, args });
  try {
    const port = parseInt(await readFile(join(profile, "DevToolsActivePort"), "utf8"));
    const flags = [
      `--port=${port}`,
      `--only-categories=${CATEGORIES}`,
      "--output=json",
      "--no-enable-error-reporting",
    ];
    const { stdout } = await promisify(execFile)("lighthouse", [url, ...flags], { maxBuffer: 1e8 });
    return JSON.parse(stdout);
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
}

const site = await serve();
for (const screen of process.argv.length > 2 ? process.argv.slice(2) : SCREENS) {
  const reports = [];
  for (let run = 0; run < RUNS; run++) reports.push(await audit(`${site.url}#/${screen}`));
  const scores = CATEGORIES.map((name) => {
    const all = reports.map((report) => Math.round(100 * report.categories[name].score));
    return `${name}=${median(all)} (${all})`;
  });
  const timings = ["largest-contentful-paint", "total-blocking-time"].map((name) =>
    Math.round(median(reports.map((report) => report.audits[name].numericValue))),
  );
  console.log(
    `#/${screen}: ${scores.join(" ")} largest_paint_ms=${timings[0]} blocking_ms=${timings[1]}`,
  );
}
site.close();
