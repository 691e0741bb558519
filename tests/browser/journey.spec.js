// The three games as one product: the same way in, to the modes, to the pause and out again.
import { expect, PHONE, test } from "./fixtures.js";

const GAMES = {
  Hangman: { start: [], finish: (app) => app.finishWord(), next: "Streak" },
  "Word Scramble": { start: ["Enter"], finish: (app) => app.wait(60_000), next: "Relaxed" },
  Snake: {
    start: ["ArrowRight"],
    finish: (app) => app.wait(1200).then(() => app.crash()),
    next: "Wrap",
  },
};

async function tabTo(app, part) {
  const isThere = () => part.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 20 && !(await isThere()); presses++) await app.press("Tab");
  await expect(part).toBeFocused();
}

for (const [name, { start, finish, next }] of Object.entries(GAMES)) {
  test(`a first visit is one tap from ${name}`, async ({ device }) => {
    const phone = await device({ ...PHONE, viewport: { width: 320, height: 568 } });
    await phone.open("");
    const card = phone.page.getByRole("heading", { name });
    await expect(card).toBeInViewport({ ratio: 1 });
    await card.tap();
    await expect(phone.main).toHaveAttribute("data-phase", /ready|playing/);
  });

  test(`${name} pauses, ends, shares and changes mode as the others do`, async ({ app, page }) => {
    const focused = page.locator(":focus");
    await app.open("");
    await tabTo(app, page.getByRole("link", { name: new RegExp(`^${name} (?!modes)`) }));
    await app.press("Enter");
    await expect(app.main).toHaveAttribute("data-phase");
    await app.press(...start, "Escape");
    await expect(focused).toHaveText("Paused");
    await expect(page.locator(".sheet .button")).toHaveText(["Resume", "New game", "Modes"]);
    await app.press("Enter");
    await expect(focused).toHaveAccessibleName(/^(Type a letter|The board)/);

    await finish(app);
    await expect(page.locator(".sheet h2").first()).toBeFocused();
    await tabTo(app, app.button("Share"));
    await tabTo(app, app.button("More"));
    await app.press("Enter");
    await tabTo(app, page.getByRole("link", { name: "Replay" }));
    await tabTo(app, page.getByRole("link", { name: "Modes" }));
    await app.press("Enter");
    await expect(focused).toHaveText(`${name} modes`);
    await tabTo(app, app.hook("mode-tile").filter({ hasText: next }));
    await app.press("Enter");
    await expect(app.button(/^Options/)).toContainText(next);
  });
}

test("a win and a record bring confetti, and an ordinary loss does not", async ({ app, page }) => {
  const confetti = page.locator(".confetti");
  await app.open("hangman?words=ox");
  await app.type("ox");
  await expect(confetti).toBeVisible();
  await app.open("snake");
  await app.crash();
  await app.hook("rank").waitFor();
  await expect(confetti).toBeHidden();
  await app.press("n");
  await app.crash(2);
  await expect(confetti).toBeVisible();
});

test("Back from a replay returns to the ending, and keeps no second result", async ({
  app,
  page,
}) => {
  await app.open("hangman");
  const answer = await app.finishWord();
  await app.more();
  await page.getByRole("link", { name: "Replay" }).click();
  await app.button("Back").click();
  await expect(app.hook("answer")).toHaveText(answer.toUpperCase());
  await app.hook("rank").click();
  await expect(app.hook("history-row")).toHaveCount(1);
  await page.goBack();
  await app.button("Another word").click();
  await expect(app.main).toHaveAttribute("data-phase", "playing");
});
