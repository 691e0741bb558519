// Keys that are meant for the browser, a text field or an input method, in every game.
import { expect, test } from "./fixtures.js";

const SHORTCUTS = [
  { key: "r", code: "KeyR", ctrlKey: true },
  { key: "l", code: "KeyL", metaKey: true },
  { key: "d", code: "KeyD", altKey: true },
  { key: "F5", code: "F5" },
];

test("a shortcut places no tile and steers no snake", async ({ app }) => {
  await app.open("scramble?words=lord");
  await app.press("Enter");
  for (const shortcut of SHORTCUTS) expect(await app.dispatchKey(shortcut)).toBe(false);
  await expect(app.hook("typed")).toHaveText("");
  await expect(app.hook("wrong-letters")).toHaveText("");

  await app.open("snake?seed=1");
  await app.press("ArrowUp");
  for (const shortcut of SHORTCUTS) expect(await app.dispatchKey(shortcut)).toBe(false);
  await app.steps(2);
  expect((await app.board()).head).toBe("18,25");
});

test("an N in the player's name starts no new game of Snake", async ({ app, page }) => {
  await app.open("snake?seed=1");
  await app.crash();
  await app.more();
  await page.getByLabel("Your name").click();
  await app.type("Nan Dawson");
  await expect(page.getByLabel("Your name")).toHaveValue("Nan Dawson");
  await expect(app.main).toHaveAttribute("data-phase", "over");
});

test("Hangman takes a composed letter as one guess", async ({ app, page }) => {
  await app.open("hangman?words=café");
  const devTools = await page.context().newCDPSession(page);
  await app.dispatchKey({ key: "x", keyCode: 229 });
  await devTools.send("Input.imeSetComposition", { text: "x", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("e\u0301");
  await expect(app.hook("word-so-far")).toHaveText("_ _ _ É");
  await expect(app.hook("previous-guesses")).toHaveText("E");
  await expect(app.hook("feedback")).not.toContainText("already");
});
