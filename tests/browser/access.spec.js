// What must hold in every state of every screen.
import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";
import { STATES } from "./states.js";
import { useLanguage } from "./translated.js";

/** Set to a tag, such as `de`, it walks every state in that language. */
const LANGUAGE = process.env.RECESS_UI;
const walkIn = (app) => LANGUAGE && useLanguage(app, LANGUAGE);

const WINDOWS = [
  [1920, 1080],
  [1366, 768],
  [390, 844],
  [683, 330],
  [667, 375],
  [320, 568],
];
/** A laptop's window at 200%, and the one that WCAG asks for at 400%. */
const ZOOMED = [
  [683, 330],
  [320, 256],
];
/** axe leaves two rules out unless asked. The dark theme changes nothing but colours. */
const CHECKS = {
  light: {
    rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
  },
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
};

/** Whatever can be pressed or read in a game, and lies outside the window or its card. */
function overflowing() {
  const parts = document.querySelectorAll(
    ".game :is(button, canvas, .place, .stat, .feedback, .topic)",
  );
  const outside = [...parts].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return isOutside && !part.closest("dialog, form, .review");
  });
  const cards = [...document.querySelectorAll(".sheet .card")];
  const scrolling = cards.filter((card) => card.scrollHeight > card.clientHeight + 1);
  return [
    ...[...outside, ...scrolling].map((part) => part.outerHTML.slice(0, 80)),
    ...(document.documentElement.scrollWidth > innerWidth ? ["page"] : []),
  ];
}

/** Notes the controls that Tab should reach, and focuses the first. */
function beginTabbing() {
  const all = (
    document.querySelector("dialog:modal dialog:modal") ??
    document.querySelector("dialog:modal") ??
    document
  ).querySelectorAll(
    "a, button:enabled, input:not([type=radio]:not(:checked)), select, textarea, [tabindex='0']",
  );
  window.unreached = [...all].filter(
    (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest("[inert]"),
  );
  window.unreached[0].focus();
  return window.unreached.length;
}

/** Says what is wrong with the focus as it stands, and whether the last control has it. */
function inspectFocus() {
  const part = document.activeElement;
  const isLast = part === window.unreached.at(-1);
  window.unreached = window.unreached.filter((other) => other !== part);
  // An unseen input shows its focus on what it lies over.
  const shown = [part, part.nextElementSibling, part.parentElement].some(
    (each) =>
      each &&
      getComputedStyle(each).outlineStyle !== "none" &&
      getComputedStyle(each).opacity !== "0",
  );
  const { left, top, right, bottom } = part.getClientRects()[0];
  const middle = (from, to, end) => (Math.max(from, 0) + Math.min(to, end)) / 2;
  const isOnTop = [0.1, 0.5, 0.9].some((share) => {
    const y = Math.max(top, 0) * (1 - share) + Math.min(bottom, innerHeight) * share;
    return part.contains(document.elementFromPoint(middle(left, right, innerWidth), y));
  });
  const fault = (!shown && "no ring") || (!isOnTop && "hidden");
  return { fault: fault && `${fault}: ${part.outerHTML.slice(0, 80)}`, isLast };
}

async function tabThrough(page) {
  const controls = await page.evaluate(beginTabbing);
  const faults = [];
  // Tab also stops at whatever scrolls.
  for (let presses = 0; presses < 2 * controls + 10; presses++) {
    const { fault, isLast } = await page.evaluate(inspectFocus);
    if (fault) faults.push(fault);
    if (isLast) break;
    await page.keyboard.press("Tab");
  }
  const unreached = await page.evaluate(() => window.unreached.map((part) => part.outerHTML));
  return [...faults, ...unreached];
}

/** Notes every animation that takes any time. */
function noteAnimations() {
  window.moved = [];
  addEventListener("animationend", ({ animationName, elapsedTime }) => {
    if (elapsedTime > 0) window.moved.push(animationName);
  });
}

/** The longest words, the widest keyboard, and the other direction. */
const TRANSLATED = [
  ["de", "?"],
  ["de", "scramble?lang=de&", (app) => app.press("Enter")],
  ["ru", "hangman?lang=ru&"],
  ["ar", "?"],
  [
    "ar",
    "hangman?words=قلم&",
    async (app) => {
      for (const key of "قلم") await app.dispatchKey({ key });
      await app.hook("rank").waitFor();
    },
  ],
  ["ar", "snake?mode=versus&"],
  ["ar", "lists?"],
].map(([tag, address, reach]) => [`#/${address}ui=${tag}`, [`${address}ui=${tag}`, reach]]);

for (const [name, [address, reach = () => {}]] of [
  ...Object.entries(STATES),
  ...(LANGUAGE ? [] : TRANSLATED),
]) {
  test(`${name} fits, keeps still, can be tabbed through and passes axe`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(noteAnimations);
    walkIn(app);
    await app.open(address);
    await reach(app);
    await app.arrive();
    await expect(page.locator("body :focus")).toHaveCount(1);

    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Tab" })));
    await page.keyboard.press("Shift");
    // A card is held for a moment, and axe passes over what is disabled.
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((each) => each.finished)),
    );
    // A window that fills the screen cannot be resized.
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    for (const [width, height] of ZOOMED) {
      await page.setViewportSize({ width, height });
      expect.soft(await tabThrough(page), `at ${width} wide`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(overflowing), `at ${width} wide`).toEqual([]);
    }
    expect(await page.evaluate(() => window.moved)).toEqual([]);

    // axe needs its timers, so a game in play is first kept from ticking.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      Date.now = () => now;
    });
    await page.clock.resume();
    for (const [colorScheme, options] of Object.entries(CHECKS)) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options(options)
        .analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    }
  });
}
