// Plays each game to its end in each browser, on the real clock. scripts/browsers runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { serve } from "../browser/site.js";
import { BROWSERS, KEYS, eventually, launch } from "./driver.js";

/** Each game: its address, its keys, and how it must end. */
const GAMES = [
  ["hangman?words=contradiction", "teisnrcoad", { outcome: "won", score: "150" }],
  [
    "scramble?mode=relaxed&words=listen,planet",
    `${KEYS.enter}silentplanet`,
    { outcome: "won", score: "200" },
  ],
  ["snake?difficulty=easy&seed=1", KEYS.up, { outcome: "lost", score: "20" }],
];
const GOLDEN = readFileSync("tests/golden/links.tsv", "utf8")
  .split("\n")
  .map((row) => row.split("\t"));

const shareOfWindow = () => document.querySelector(".stage").clientHeight / innerHeight;

async function play(browser, site) {
  const hook = (name) =>
    eventually(name, () =>
      browser.run((name) => {
        const element = document.querySelector(`[data-testid=${name}]`);
        return element?.value ?? element?.textContent;
      }, name),
    );
  const main = (name) =>
    eventually(name, () =>
      browser.run((name) => document.querySelector("main").dataset[name], name),
    );

  for (const [address, keys, ending] of GAMES) {
    await browser.open(`${site}#/${address}`);
    await main("phase");
    assert.ok((await browser.run(shareOfWindow)) > 0.75, `#/${address} does not fill the window`);
    await browser.type(keys);
    assert.deepEqual({ outcome: await main("outcome"), score: await hook("score") }, ending);
    await browser.open(`${site}#${(await hook("share-link")).split("#")[1]}`);
    assert.equal(await hook("target"), ending.score);
  }
  for (const [, score, , link] of GOLDEN.filter((row) => row[3]?.startsWith("#/challenge"))) {
    await browser.open(site + link);
    assert.equal(await hook("target"), score);
  }
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  const [browser, site] = [await launch(name), await serve()];
  try {
    await play(browser, site.url);

    await browser.open(site.url);
    const isKept = async () =>
      Boolean(navigator.serviceWorker.controller && (await caches.match("./")));
    await eventually("the service worker", () => browser.run(isKept));
    site.close();
    await play(browser, site.url);
    await play(browser, pathToFileURL("target/package/recess.html").href);
    console.log(
      `${name} ${browser.version}: each game ended rightly online, offline and in recess.html`,
    );
  } finally {
    site.close();
    await browser.close();
  }
}
