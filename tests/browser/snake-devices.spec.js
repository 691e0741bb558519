// Snake suits the device: the board's shape and turn, vibration, and gamepads.
import { chaseApples } from "./drivers.js";
import { PHONE, expect, test } from "./fixtures.js";

const TALL = "snake?mode=arcade&size=tall&seed=1";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit gets a board that fills the screen", async ({ app, page }) => {
    await app.open("");
    await page.locator(".game-card[data-game=snake]").tap();
    await expect(page).toHaveURL(/size=tall/);
    const { width, height } = await app.hook("board").boundingBox();
    expect(height).toBeGreaterThanOrEqual(0.7 * 844);
    expect(width / 12).toBeGreaterThanOrEqual(30);
    expect(await app.board()).not.toHaveProperty("turned");
  });

  test("so does a tap that comes before the app", async ({ app, page }) => {
    await page.route("**/recess_bg.wasm", () => {});
    await page.goto(app.site, { waitUntil: "commit" });
    await page.locator(".game-card[data-game=snake]").tap();
    await expect(page).toHaveURL(/#\/snake\?mode=arcade&size=tall$/);
  });

  test("turning the phone turns the board, and pauses", async ({ app, page }) => {
    await app.open(TALL);
    await app.press("ArrowUp");
    await app.steps(2);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(app.main).toHaveAttribute("data-phase", "paused");
    expect(await app.board()).toMatchObject({ turned: "", head: "8,6" });
  });

  test("a challenge from it is the same deal on a laptop", async ({ app, device }) => {
    await app.open(TALL);
    const { head, apple } = await app.board();
    await app.crash();
    const laptop = await device({ viewport: { width: 1366, height: 768 } });
    await laptop.follow(await app.hook("share-link").inputValue());
    expect(await laptop.board()).toMatchObject({ turned: "", head, apple });
  });

  for (const [vibration, shakes] of [
    ["on", [12, 140]],
    ["off", []],
  ]) {
    test(`with vibration ${vibration}, a meal and a crash shake it ${shakes.length} times`, async ({
      app,
      page,
    }) => {
      await app.prefer({ vibration });
      await page.addInitScript(() => {
        window.shakes = [];
        navigator.vibrate = (millis) => window.shakes.push(millis) > 0;
      });
      await app.open(TALL);
      await page.evaluate(chaseApples, Array(20).fill(".".repeat(12)));
      await app.press("ArrowUp");
      while ((await app.board()).length === "3") await app.steps(1);
      // The driver's keys no longer arrive.
      await page.evaluate(() => (window.dispatchEvent = () => {}));
      await app.steps(22);
      expect(await page.evaluate(() => [...new Set(window.shakes)])).toEqual(shakes);
    });
  }
});

test("on a turned board, keys, the pad and the guide go by the screen", async ({ app }) => {
  await app.prefer({ by_move: "on", pad: "on" });
  await app.open(TALL);
  await expect(app.hook("board")).toHaveAccessibleName("The board: 12 rows by 20 columns");
  await app.press("Enter");
  await expect(app.hook("feedback")).toContainText("Ahead is right: 10 clear");
  const heads = [];
  for (const key of ["ArrowRight", "ArrowUp", "ArrowLeft"]) {
    await app.press(key);
    heads.push((await app.board()).head);
  }
  await app.button("up").click();
  expect([...heads, (await app.board()).head]).toEqual(["9,6", "9,5", "10,5", "10,4"]);
});

test.describe("with two gamepads", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const pad = () => ({ axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) });
      window.pads = [pad(), null, pad()];
      navigator.getGamepads = () => window.pads;
    }),
  );

  async function push(app, pad, button) {
    for (const pressed of [true, false]) {
      await app.page.evaluate(
        ([pad, button, pressed]) => (window.pads[pad].buttons[button].pressed = pressed),
        [pad, button, pressed],
      );
      await app.wait(12);
    }
  }

  test("each steers its own snake, by buttons or stick", async ({ app, page }) => {
    await app.open("snake?mode=versus&seed=1");
    await push(app, 0, 13);
    await page.evaluate(() => (window.pads[2].axes = [0.2, -0.9]));
    await app.steps(1);
    expect(await app.board()).toMatchObject({ head: "5,4", secondHead: "10,13" });
  });

  test("a whole game needs nothing else", async ({ app }) => {
    await app.open("snake?mode=arcade");
    for (const [button, phase] of [
      [0, "playing"],
      [9, "paused"],
      [9, "playing"],
    ]) {
      await push(app, 0, button);
      await expect(app.main).toHaveAttribute("data-phase", phase);
    }
    await app.steps(40);
    await app.button("Play again").waitFor();
    await push(app, 0, 0);
    await expect(app.main).toHaveAttribute("data-phase", "ready");
  });
});
