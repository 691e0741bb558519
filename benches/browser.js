// What the browser benchmarks share.
import { setTimeout as sleep } from "node:timers/promises";

export const SLOWDOWN = 4;

/** @param {number[]} figures */
export const median = (figures) =>
  figures.toSorted((one, other) => one - other)[figures.length >> 1];

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return devTools;
}

/**
 * Opens an address in a page, and gives the milliseconds from the start of the visit to the frame
 * after a selector first matches.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} selector
 * @returns {Promise<number>}
 */
export async function timeUntil(page, url, selector) {
  await page.addInitScript((selector) => {
    window.arrival = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  }, selector);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.arrival);
}

/**
 * A `send` for the test server that acts as one slow line: each response waits a round trip, and
 * then shares the bandwidth. Unlike DevTools' throttle, it holds for a service worker too.
 * @param {number} bitsASecond
 * @param {number} roundTripMillis
 */
export function slowLine(bitsASecond, roundTripMillis) {
  const PACKET = 2800;
  let freeAt = 0;
  /** @param {import("node:http").ServerResponse} response @param {Buffer} body */
  return async (response, body) => {
    await sleep(roundTripMillis);
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + (8000 * packet.length) / bitsASecond;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}
