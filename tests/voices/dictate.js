// Checks that a real, local voice of the right language says each word to its end. scripts/voices runs it.
import assert from "node:assert/strict";

import { chromium } from "@playwright/test";

import { LAUNCH, serve } from "../browser/site.js";

const WORDS = { en: "said", es: "año", fr: "été", de: "Bär", pt: "maçã", ru: "ёж" };

/** An init script. */
function noteEndings() {
  const { speak } = SpeechSynthesis.prototype;
  window.ended = [];
  SpeechSynthesis.prototype.speak = function (utterance) {
    const { text, voice } = utterance;
    utterance.onend = () =>
      window.ended.push({ text, name: voice.name, lang: voice.lang, isLocal: voice.localService });
    speak.call(this, utterance);
  };
}

const site = await serve();
const browser = await chromium.launch({
  ...LAUNCH,
  args: [...LAUNCH.args, "--enable-speech-dispatcher"],
});
try {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  await page.addInitScript(noteEndings);
  for (const [tag, word] of Object.entries(WORDS)) {
    await page.goto(`${site.url}#/spell?step=test&lang=${tag}&words=${word}`);
    await page.locator("[data-phase=ready]:not(:has([data-testid=notice]))").waitFor();
    await page.getByRole("button", { name: "Start" }).click();
    await page.waitForFunction(() => window.ended.length >= 2);
    const ended = await page.evaluate(() => window.ended.splice(0));
    console.log(tag, JSON.stringify(ended[0]));
    assert.deepEqual(
      ended.map(({ text, lang, isLocal }) => [text, lang.slice(0, 2), isLocal]),
      Array(2).fill([word, tag, true]),
    );
    await page.getByRole("link", { name: "Home" }).click();
  }
} finally {
  site.close();
  await browser.close();
}
