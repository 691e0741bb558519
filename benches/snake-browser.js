// Measures Snake in Chromium, on the real clock and the built site. scripts/bench runs it.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { followTour, installHurry } from "../tests/browser/drivers.js";
import { LAUNCH, serve } from "../tests/browser/site.js";
import { SLOWDOWN } from "./browser.js";

const SECONDS = 30;

const site = await serve();
const browser = await chromium.launch(LAUNCH);

/**
 * An init script. It times each way into the app's code (frames, ticks, microtasks and listeners),
 * and adds the time to the latest entry of `frameTimes`. Each frame opens a new entry.
 */
function installStopwatch() {
  window.frameTimes = [0];
  let depth = 0;
  const timed =
    (callback, opensFrame) =>
    (...parameters) => {
      if (opensFrame) window.frameTimes.push(0);
      const began = performance.now();
      depth++;
      callback(...parameters);
      if (--depth === 0)
        window.frameTimes[window.frameTimes.length - 1] += performance.now() - began;
    };
  for (const name of ["requestAnimationFrame", "setInterval", "queueMicrotask"]) {
    const original = window[name];
    const opensFrame = name === "requestAnimationFrame";
    window[name] = (callback, ...rest) => original(timed(callback, opensFrame), ...rest);
  }
  // The driver's keys reach the app's listeners through this.
  window.dispatchEvent = timed(window.dispatchEvent.bind(window));
}

/** @param {string} address */
async function open(address) {
  const page = await browser.newPage({
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
  });
  await page.addInitScript(installHurry);
  await page.addInitScript(installStopwatch);
  await page.goto(`${site.url}#/${address}`);
  await page.getByTestId("board").waitFor();
  return { page, client: await page.context().newCDPSession(page) };
}

async function measureLongSnake() {
  const { page, client } = await open("snake?difficulty=easy&seed=1");
  await page.evaluate(followTour, { rows: 40, columns: 50 });
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => {
    const { dataset } = document.querySelector("[data-testid=board]");
    return window.hurry(Number(dataset.stepMs), () => dataset.length >= 1500);
  });
  await client.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await sleep(1000);

  const { drift, length, frames } = await page.evaluate(async (seconds) => {
    const board = document.querySelector("[data-testid=board]");
    const times = [];
    window.frameTimes = [0];
    new MutationObserver(() => times.push(performance.now())).observe(board, {
      attributeFilter: ["data-head"],
    });
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    const drift = (times.at(-1) - times[0]) / (times.length - 1) / board.dataset.stepMs - 1;
    return { drift, length: board.dataset.length, frames: window.frameTimes.slice(1) };
  }, SECONDS);
  frames.sort((one, other) => one - other);
  const at = (share) => frames[Math.floor(share * (frames.length - 1))].toFixed(2);
  const quick = (100 * frames.filter((time) => time < 8).length) / frames.length;
  const phase = await page.locator("main").getAttribute("data-phase");
  console.log(`length=${length} phase=${phase} drift=${(100 * drift).toFixed(3)}%`);
  console.log(
    `frames=${frames.length} under_8ms=${quick.toFixed(2)}% median_ms=${at(0.5)} p99_ms=${at(0.99)}`,
  );
  await page.close();
}

async function measureManyGames() {
  const { page, client } = await open("snake");
  const framesInASecond = async () => {
    await sleep(1000);
    await page.evaluate(() => (window.frameTimes = [0]));
    await sleep(1000);
    return page.evaluate(() => window.frameTimes.length - 1);
  };
  for (let game = 1; game <= 110; game++) {
    await page.keyboard.press("n");
    await page.keyboard.press("ArrowUp");
    await sleep(50);
    await page.evaluate(() =>
      window.hurry(100, () => document.querySelector("main").dataset.phase === "over"),
    );
    await page.evaluate(() => (window.frameTimes = [0]));
    if (game % 50 === 10) console.log(`games=${game} ${await memory(page, client)}`);
  }
  const finished = await framesInASecond();
  for (const key of ["n", "ArrowUp", "Escape"]) await page.keyboard.press(key);
  console.log(`frames_a_second finished=${finished} paused=${await framesInASecond()}`);
  await page.close();
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {import("@playwright/test").CDPSession} client
 */
async function memory(page, client) {
  for (let pass = 0; pass < 3; pass++) {
    await sleep(500);
    await client.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await client.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await client.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const glue = await import(document.querySelector("link[href$='recess.js']").href);
    return glue.initSync().memory.buffer.byteLength;
  });
  return `wasm_kb=${wasm >> 10} js_heap_kb=${usedSize >> 10} nodes=${nodes} listeners=${jsEventListeners}`;
}

await measureLongSnake();
await measureManyGames();
await browser.close();
site.close();
