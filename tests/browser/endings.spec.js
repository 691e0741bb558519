// The last card: the result, one next step, and the rest on request.
import { ANSWERS, PHONE, expect, test } from "./fixtures.js";
import { endHolds, freezeHolds } from "./holds.js";

const confetti = (page) => page.locator(".confetti i:visible");

test("a win shows no form until it is asked for, yet its link is there", async ({ app, page }) => {
  await app.open("hangman?words=tiger");
  await app.type("ztiger");
  await expect(app.hook("share-link")).toHaveValue(/#\/challenge\//);
  await expect(page.locator(".card :is(input, .button):visible")).toHaveText([
    "Another word",
    "Share",
    "Try sound",
    "More",
  ]);
  await app.more();
  for (const part of [
    page.getByLabel("Your name"),
    app.hook("share-link"),
    page.getByRole("link", { name: "Replay" }),
    app.button("Coach"),
  ]) {
    await expect(part).toBeVisible();
  }
});

test("Share copies the link, or brings it out where it cannot", async ({ app, page }) => {
  await app.open("hangman?words=cat");
  await app.type("cat");
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  await app.button("Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toBe(await app.hook("share-link").inputValue());
  await expect(app.hook("share-link")).toBeHidden();

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"));
  });
  await app.button("Share").click();
  await expect(app.hook("share-link")).toBeVisible();
  await app.wait(50);
  await expect(app.hook("share-link")).toBeFocused();
});

test("a flawless word is cheered more than a plain one, and a loss not at all", async ({
  app,
  page,
}) => {
  const pieces = [];
  for (const keys of ["cat", "zcat", "bdefghi"]) {
    await app.open("hangman?words=cat");
    await app.type(keys);
    await app.button("More").waitFor();
    pieces.push(await confetti(page).count());
  }
  expect(pieces).toEqual([36, 10, 0]);
});

test("a loss shows the word with its clue", async ({ app, page }) => {
  await app.open("hangman?words=tiger");
  await app.type("tigebcdfhjk");
  await expect(page.getByRole("heading", { name: "So close!" })).toBeVisible();
  await expect(app.hook("answer")).toHaveText("TIGER");
  await expect(page.locator(".card")).toContainText(ANSWERS.get("tiger").clue);
});

for (const [keys, title] of [
  ["cat", "You beat Ada!"],
  ["zcat", "It’s a draw!"],
  ["zxcat", "Ada wins this one"],
]) {
  test(`a challenge can end in “${title}”`, async ({ app, page, device }) => {
    await app.open("hangman?words=cat");
    await app.type("qcat");
    await app.more();
    await page.getByLabel("Your name").fill("Ada");
    await app.press("Enter");
    const friend = await device();
    await friend.follow(await app.hook("share-link").inputValue());
    await friend.type(keys);
    await expect(friend.page.getByRole("heading", { name: title })).toBeVisible();
    expect((await confetti(friend.page).count()) > 0).toBe(keys !== "zxcat");
  });
}

test("sound is offered once, after the first points", async ({ app }) => {
  await app.open("hangman?words=cat");
  await app.type("bdefghi");
  await app.button("More").waitFor();
  await expect(app.button("Try sound")).toHaveCount(0);
  await app.open("hangman?words=ox");
  await app.type("ox");
  await app.button("Try sound").click();
  await expect(app.button("Turn sound off")).toBeVisible();
  await app.open("hangman?words=emu");
  await app.type("emu");
  await app.button("More").waitFor();
  await expect(app.button("Try sound")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use(PHONE);

  for (const [address, end] of [
    ["hangman?words=cat", (app) => app.type("cat")],
    ["scramble?words=cat", (app) => app.type("\ncat")],
    ["snake?mode=arcade&size=tall", (app) => app.crash()],
  ]) {
    test(`the ending of ${address} takes no tap that was meant for the game`, async ({
      app,
      page,
    }) => {
      await app.open(address);
      await page.evaluate(freezeHolds);
      await end(app);
      await app.button("More").waitFor();
      for (const control of await page.locator(".ending :is(a, button):visible").all()) {
        await expect(control).toHaveAttribute("aria-disabled", "true");
        const { x, y, width, height } = await control.boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
      }
      await expect(app.button("More")).toHaveAttribute("aria-expanded", "false");
      await page.evaluate(endHolds);
      await page.locator(".ending .primary").tap();
      await expect(app.main).not.toHaveAttribute("data-phase", "over");
    });
  }
});
