// Snake and the clock: turns, pauses, stalls and restarts.
import { NOW, expect, test } from "./fixtures.js";

const head = async (app) => (await app.board()).head;

const INTERRUPTIONS = {
  "the window loses focus": (page) => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  "the tab is hidden": (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }),
  "the device sleeps": (page) => page.clock.fastForward(600_000),
  "the device sleeps with its steady clock stopped": async (page) => {
    await page.clock.setSystemTime(NOW + 1e9);
    await page.clock.runFor(100);
  },
};

/** Counts the live intervals, key listeners and frames asked for. */
function installCounters() {
  const counts = (window.counts = { intervals: 0, keyListeners: 0, frames: 0 });
  const count = (name, counter, change, applies = () => true) => {
    const original = window[name];
    window[name] = (...parameters) => {
      if (applies(...parameters)) counts[counter] += change;
      return original.apply(window, parameters);
    };
  };
  count("setInterval", "intervals", 1);
  count("clearInterval", "intervals", -1);
  count("addEventListener", "keyListeners", 1, (type) => type === "keydown");
  count("removeEventListener", "keyListeners", -1, (type) => type === "keydown");
  count("requestAnimationFrame", "frames", 1);
}

test("two turns inside one step are both made, and a reversal is ignored", async ({ app }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowLeft", "ArrowUp", "ArrowLeft");
  await app.steps(1);
  expect(await head(app)).toBe("19,25");
  await app.steps(1);
  expect(await head(app)).toBe("19,24");
});

test("a held key and a burst of turns leave three waiting at most", async ({ app, page }) => {
  await app.open("snake?seed=1&difficulty=easy");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowUp");
  await app.press(..."dwasasasa");
  await app.steps(6);
  expect(await head(app)).toBe("15,26");
});

test("a turn just too late at the wall is forgiven", async ({ app }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowRight");
  await app.wait(2540);
  await app.press("ArrowUp");
  expect(await head(app)).toBe("19,49");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
});

for (const hertz of [30, 144]) {
  test(`the speed is the same on a ${hertz} Hz display`, async ({ app, page }) => {
    await page.addInitScript((hertz) => {
      window.requestAnimationFrame = (draw) =>
        setTimeout(() => draw(performance.now()), 1000 / hertz);
      window.cancelAnimationFrame = (handle) => clearTimeout(handle);
    }, hertz);
    await app.open("snake?seed=1");
    await app.press("ArrowRight");
    await app.wait(2000);
    expect(await head(app)).toBe("20,45");
  });
}

test("restarting and coming back leave one timer and one key listener", async ({ app, page }) => {
  await page.addInitScript(installCounters);
  await app.open("snake");
  const counts = () => page.evaluate(() => window.counts);
  const { keyListeners } = await counts();
  for (let game = 0; game < 5; game++) await app.press("ArrowUp", "n");
  await app.press("ArrowUp");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(app.main).toHaveAttribute("data-screen", "home");
  expect(await counts()).toMatchObject({ intervals: 0, keyListeners: keyListeners - 1 });
  await page.goBack();
  await expect(app.main).toHaveAttribute("data-phase", "paused");
  await app.press("n", "ArrowRight");
  await app.wait(1000);
  expect(await head(app)).toBe("20,35");
  expect(await counts()).toMatchObject({ intervals: 1, keyListeners });
});

test("a waiting, paused or finished game runs no timer and draws no frames", async ({
  app,
  page,
}) => {
  await page.addInitScript(installCounters);
  await app.open("snake?seed=1");
  const activity = async () => {
    await app.wait(600);
    await page.evaluate(() => (window.counts.frames = 0));
    await app.wait(320);
    const { frames, intervals } = await page.evaluate(() => window.counts);
    return [frames, intervals];
  };
  expect(await activity()).toEqual([0, 0]);
  await app.press("ArrowUp");
  expect(await activity()).toEqual([20, 1]);
  await app.press("Escape");
  expect(await activity()).toEqual([0, 0]);
  await app.press("Escape");
  await app.wait(2500);
  await expect(app.main).toHaveAttribute("data-phase", "over");
  // The crash takes a moment more to settle.
  await app.wait(300);
  expect(await activity()).toEqual([0, 0]);
});

test("arrows in a pause are not queued, and a count-in follows it", async ({ app }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowRight", "Escape");
  await expect(app.main).toHaveAttribute("data-phase", "paused");
  await app.press("ArrowUp", "Escape");
  await expect(app.hook("count-in")).toHaveText("3");
  await app.wait(1200);
  await expect(app.hook("count-in")).toHaveText("");
  expect(await head(app)).toBe("20,25");
  await app.steps(1);
  expect(await head(app)).toBe("20,26");
});

test("half a second's stall runs one step, not five", async ({ app, page }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowRight");
  await page.clock.fastForward(500);
  expect(await head(app)).toBe("20,26");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
});

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`Snake pauses when ${name}`, async ({ app, page }) => {
    await app.open("snake?seed=1");
    await app.press("ArrowRight");
    await app.steps(2);
    await interrupt(page);
    await app.wait(5000);
    await expect(app.main).toHaveAttribute("data-phase", "paused");
    expect(await head(app)).toBe("20,27");
  });

  test(`Scramble covers its letters and loses no time when ${name}`, async ({ app, page }) => {
    await app.open("scramble?words=planet");
    await app.press("Enter");
    await app.wait(3000);
    await interrupt(page);
    await app.wait(5000);
    await expect(app.main).toHaveAttribute("data-phase", "paused");
    await expect(app.hook("scrambled")).toBeHidden();
    await app.press("Escape");
    await expect(app.hook("scrambled")).toBeVisible();
    await app.type("p");
    await expect(app.hook("score")).toHaveText("114");
  });
}
