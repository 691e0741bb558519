// Measures Snake in Chromium, on the real clock and the built site. scripts/bench runs it.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { followTour, installHurry } from "../tests/browser/drivers.js";
import { LAUNCH, serve } from "../tests/browser/site.js";

const SLOWDOWN = 4;
const SECONDS = 30;
/** The trace's events for running script. One that lies inside another is counted once. */
const SCRIPT = [
  "FireAnimationFrame",
  "TimerFire",
  "RunMicrotasks",
  "FunctionCall",
  "EventDispatch",
];

const site = await serve();
const browser = await chromium.launch(LAUNCH);

/** @param {string} address */
async function open(address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(installHurry);
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => (window.framesAsked++, request(draw));
  });
  await page.goto(`${site.url}#/${address}`);
  await page.getByTestId("board").waitFor();
  return { page, client: await page.context().newCDPSession(page) };
}

/**
 * The milliseconds of script from the start of each frame to the start of the next.
 * @param {Buffer} trace
 * @returns {number[]}
 */
function scriptTimes(trace) {
  const events = JSON.parse(trace).traceEvents.filter(
    ({ name, dur }) => SCRIPT.includes(name) && dur,
  );
  events.sort((one, other) => one.ts - other.ts || other.dur - one.dur);
  const frames = [0];
  let countedUntil = 0;
  for (const { name, ts, dur } of events) {
    if (name === "FireAnimationFrame") frames.push(0);
    frames[frames.length - 1] += Math.max(0, ts + dur - Math.max(ts, countedUntil)) / 1000;
    countedUntil = Math.max(countedUntil, ts + dur);
  }
  return frames.slice(1).sort((one, other) => one - other);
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

  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  const { drift, length } = await page.evaluate(async (seconds) => {
    const board = document.querySelector("[data-testid=board]");
    const times = [];
    new MutationObserver(() => times.push(performance.now())).observe(board, {
      attributeFilter: ["data-head"],
    });
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    const drift = (times.at(-1) - times[0]) / (times.length - 1) / board.dataset.stepMs - 1;
    return { drift, length: board.dataset.length };
  }, SECONDS);
  const frames = scriptTimes(await browser.stopTracing());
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
    await page.evaluate(() => (window.framesAsked = 0));
    await sleep(1000);
    return page.evaluate(() => window.framesAsked);
  };
  for (let game = 1; game <= 110; game++) {
    await page.keyboard.press("n");
    await page.keyboard.press("ArrowUp");
    await sleep(50);
    await page.evaluate(() =>
      window.hurry(100, () => document.querySelector("main").dataset.phase === "over"),
    );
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
