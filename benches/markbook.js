// A school's year in the markbook, and a class's codes read by camera. scripts/bench runs it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { asFilm, cameraFlags, codesIn, photograph } from "../tests/browser/photos.js";
import { LAUNCH, serve } from "../tests/browser/site.js";
import { median, timeUntil } from "./browser.js";

const [CLASSES, PUPILS, WEEKS, WORDS, RUNS] = [8, 35, 40, 20, 11];
/** Each pupil holds a code up for one second, and the next takes two to come. */
const [FILMED, FRAMES_A_PUPIL] = [30, 3];
const answers = readFileSync("data/en/answers.tsv", "utf8").split("\n").slice(1);

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), "recess-"));
const film = join(folder, "film.y4m");
const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, ...cameraFlags(film)] });

/** @param {import("@playwright/test").Page} page @param {string} address @param {string} hook */
async function open(page, address, hook) {
  await page.goto(`${site.url}#/${address}`);
  await page.getByTestId(hook).first().waitFor();
}

/** @param {number} row */
const wordAt = (row) => answers[row].split("\t")[0].slice(0, 8);
/** Every class has the same first names. @param {number} place */
const nameAt = (place) => `${wordAt((place % PUPILS) * 50)} ${wordAt(7 * place + 3)}`;

/**
 * Takes a week's test, with every fifth word wrong.
 * @param {import("@playwright/test").Page} page
 * @param {number} week
 */
async function sitTest(page, week) {
  const words = answers
    .slice(week * WORDS * 5)
    .filter((_, at) => at % 5 === 0)
    .slice(0, WORDS)
    .map((row) => row.split("\t")[0]);
  await open(page, "lists", "list-text");
  await page.getByTestId("list-text").fill(words.join("\n"));
  await page.getByLabel("List name").fill(`Week ${week + 1}`);
  await page.getByRole("button", { name: "Share" }).first().press("Enter");
  await page.getByRole("radio", { name: "Spelling test" }).check();
  await page.goto(await page.getByRole("dialog").getByTestId("share-link").inputValue());
  await page.locator("[data-phase=ready]").waitFor();
  await page.keyboard.press("Enter");
  for (const [place, word] of words.entries()) {
    await page.getByTestId("spelling").fill((place + week) % 5 ? word : `${word}e`);
    await page.keyboard.press("Enter");
  }
  await page.getByTestId("pupil-name").waitFor();
}

/**
 * The link of the last card under each of these names. Runs in the page.
 * @param {string[]} names
 */
async function signAs(names) {
  const [field, link] = /** @type {HTMLInputElement[]} */ (
    ["pupil-name", "share-link"].map((hook) => document.querySelector(`[data-testid=${hook}]`))
  );
  const links = [];
  for (const name of names) {
    const before = link.value;
    field.value = name;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    while (link.value === before) await new Promise((resolve) => setTimeout(resolve));
    links.push(link.value);
  }
  return links;
}

let pupil = await browser.newPage({ serviceWorkers: "block" });
const profile = await browser.newContext({ serviceWorkers: "block" });
const teacher = await profile.newPage();
const names = Array.from({ length: CLASSES * PUPILS }, (_, place) => nameAt(place));
for (let number = 0; number < CLASSES; number++) {
  await open(teacher, "class", "pupil-names");
  if (number > 0) await teacher.getByRole("button", { name: "Add another class" }).press("Enter");
  await teacher.getByText("Paste them from your register").waitFor();
  await teacher
    .getByTestId("pupil-names")
    .fill(names.slice(number * PUPILS, (number + 1) * PUPILS).join("\n"));
  await teacher.getByTestId("pupil-names").blur();
}
await open(teacher, "results", "results-text");
for (let week = 0; week < WEEKS; week++) {
  await pupil.close();
  pupil = await browser.newPage({ serviceWorkers: "block" });
  await sitTest(pupil, week);
  const links = await pupil.evaluate(signAs, names);
  // One event, as a paste is. Playwright's own filling sends one for each line.
  await teacher.getByTestId("results-text").evaluate((field, text) => {
    /** @type {HTMLTextAreaElement} */ (field).value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, links.join("\n"));
  await teacher.getByRole("button", { name: "Clear this page" }).press("Enter");
}

let marks = 0;
await open(teacher, "markbook", "markbook-row");
for (let number = 0; number < CLASSES; number++) {
  await teacher.getByRole("radio", { name: `Class ${number + 1}` }).check();
  await teacher
    .getByRole("button", { name: names[number * PUPILS], exact: true })
    .first()
    .waitFor();
  marks += await teacher.getByRole("cell", { name: "16/20" }).count();
}
const download = teacher.waitForEvent("download");
await teacher.getByRole("button", { name: "Export everything" }).click();
const exported = readFileSync(await (await download).path(), "utf8");

const [fromClass, inNewTab] = [[], []];
for (let run = 0; run < RUNS; run++) {
  const page = await profile.newPage();
  await open(page, "class", "pupil-names");
  const opening = page.evaluate(async () => {
    const began = performance.now();
    location.hash = "#/markbook";
    while (!document.querySelector("[data-testid=markbook-row]"))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
  fromClass.push(await opening);
  await page.close();
  const tab = await profile.newPage();
  inNewTab.push(await timeUntil(tab, `${site.url}#/markbook`, "[data-testid=markbook-row]"));
  await tab.close();
}
console.log(
  `results=${CLASSES * PUPILS * WEEKS} shown=${marks} exported=${exported.match(/^mark:/gm)?.length}`,
  `export_mb=${(exported.length / 1e6).toFixed(1)} open_ms=${median(fromClass).toFixed(0)}`,
  `slowest_ms=${Math.max(...fromClass).toFixed(0)} new_tab_ms=${median(inNewTab).toFixed(0)}`,
);

const frames = [];
const nobody = photograph(1280, 720, []);
for (const [place, name] of names.slice(0, FILMED).entries()) {
  await pupil.getByTestId("pupil-name").fill(name);
  const [code] = await codesIn(pupil.getByTestId("qr-code"));
  const shot = {
    code,
    x: 500 + 9 * place,
    y: 360,
    size: 300 + 5 * place,
    turn: 0.03 * place - 0.45,
    lean: 0.05 * (place % 5),
  };
  frames.push(photograph(1280, 720, [shot], 2), ...Array(FRAMES_A_PUPIL - 1).fill(nobody));
}
writeFileSync(film, asFilm(frames, 1));
const reader = await browser.newPage({ serviceWorkers: "block" });
await open(reader, "results", "results-text");
const began = performance.now();
await reader.getByRole("button", { name: "Read codes with the camera" }).click();
await reader
  .getByTestId("scanned")
  .nth(FILMED - 1)
  .waitFor({ timeout: 300_000 });
console.log(`pupils=${FILMED} read_s=${((performance.now() - began) / 1000).toFixed(0)}`);

site.close();
await browser.close();
rmSync(folder, { recursive: true });
