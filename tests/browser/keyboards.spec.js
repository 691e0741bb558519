import { expect, test } from "./fixtures.js";

test("shortcuts are the browser's, but AltGr letters are letters", async ({ app }) => {
  await app.open("hangman?words=łąka");
  for (const shortcut of [
    { key: "r", ctrlKey: true },
    { key: "l", metaKey: true },
    { key: "d", altKey: true },
    { key: "t", ctrlKey: true, altKey: true },
    { key: "F5" },
  ]) {
    expect(await app.dispatchKey(shortcut)).toBe(false);
  }
  await expect(app.hook("previous-guesses")).toHaveText("");
  await app.dispatchKey({ key: "ł", modifierAltGraph: true });
  await app.dispatchKey({ key: "ą", ctrlKey: true, altKey: true });
  await expect(app.hook("word-so-far")).toHaveText("Ł Ą _ A");
});

test("on AZERTY, steering goes by position and guessing by letter", async ({ app }) => {
  await app.open("snake?seed=1");
  await app.dispatchKey({ key: "z", code: "KeyW" });
  await app.dispatchKey({ key: "q", code: "KeyA" });
  await app.steps(2);
  expect((await app.board()).head).toBe("19,24");
  await app.open("hangman?words=zoo");
  await app.dispatchKey({ key: "z", code: "KeyW" });
  await expect(app.hook("previous-guesses")).toHaveText("Z");
});

test("an Android key, a dead key and an input method each count once", async ({ app, page }) => {
  await app.open("scramble?words=bébé");
  await app.press("Enter");
  const client = await page.context().newCDPSession(page);
  const compose = (text) =>
    client.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });

  await app.dispatchKey({ key: "Unidentified", keyCode: 229 });
  await page.keyboard.insertText("b");
  await expect(app.hook("typed")).toHaveText("B");

  await app.dispatchKey({ key: "Dead" });
  await compose("´");
  await page.keyboard.insertText("e\u0301");
  await expect(app.hook("typed")).toHaveText("BÉ");

  await app.dispatchKey({ key: "x", keyCode: 229 });
  await compose("x");
  await page.keyboard.insertText("b");
  await expect(app.hook("typed")).toHaveText("BÉB");
  await expect(app.hook("wrong-letters")).toHaveText("");
});

test("Enter does not press a clicked key again, but presses one reached by Tab", async ({
  app,
}) => {
  await app.open("scramble?words=planet");
  await app.button("Start").click();
  await app.button(/^Hint/).click();
  await app.press("Enter");
  await expect(app.hook("time-left")).toHaveText("55");

  await app.open("hangman?words=quiz");
  await app.button("X").click();
  await app.press("Enter");
  await expect(app.hook("feedback")).toContainText("has no X");
  await app.press("Tab", "Enter");
  await expect(app.hook("word-so-far")).toHaveText("Q _ _ _");
  await expect(app.button("Q, right")).toBeFocused();
});

test("a letter typed in a dialog or a text field is no command", async ({ app, page }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowUp");
  await app.steps(2);
  await app.button(/^Options/).click();
  await page.getByRole("radio", { name: "Wrap" }).waitFor();
  await app.press("n", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(app.main).toHaveAttribute("data-phase", "paused");
  expect((await app.board()).head).toBe("18,25");

  await app.open("hangman?words=cat");
  await app.button(/^Options/).click();
  await app.button("Close").waitFor();
  await app.press("n");
  await app.button("Close").click();
  await app.type("c");
  await expect(app.hook("previous-guesses")).toHaveText("C");

  await app.open("hangman?mode=duel");
  await app.type("nun");
  await expect(page.getByLabel("Secret word or phrase")).toHaveValue("nun");
});

test("letter keys can be kept to the word and the board", async ({ app, page }) => {
  await app.prefer({ letters: "focus" });
  await app.open("hangman?words=cat");
  await app.type("c");
  await page.getByRole("link", { name: "Home" }).focus();
  await app.type("z");
  await expect(app.hook("previous-guesses")).toHaveText("C");
  await app.open("snake");
  await app.crash();
  await app.press("n");
  expect(await app.phase()).toBe("over");
});
