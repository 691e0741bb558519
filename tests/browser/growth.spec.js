// Work grows no faster than the job. These count what is done; benches/lists.js times it.
import { expect, test } from "./fixtures.js";

/** How many of these elements an action adds, removes or changes. */
async function touched(page, selector, act) {
  await page.evaluate((selector) => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target, addedNodes, removedNodes } of changes) {
        for (const node of [target, ...addedNodes, ...removedNodes]) {
          const element = node instanceof Element ? node : node.parentElement;
          const within = node === target ? [] : (node.querySelectorAll?.(selector) ?? []);
          for (const row of [element?.closest(selector), ...within])
            if (row) window.touched.add(row);
        }
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }, selector);
  await act();
  return page.evaluate(() => window.touched.size);
}

test("a key in a long list redraws one row of its preview", async ({ app, page }) => {
  await app.open("lists");
  const words = Array.from({ length: 500 }, (_, at) => `word${at}`);
  await app.hook("list-text").fill(words.join("\n"));
  await app.hook("list-text").press("Control+Home");
  const typeOne = async () => {
    await app.type("s");
    await expect(app.hook("list-word").first()).toHaveText("SWORD0");
  };
  // The old row and the new.
  expect(await touched(page, "li", typeOne)).toBe(2);
});

test("a very long list is read again when the typing pauses, or when it is saved", async ({
  app,
}) => {
  await app.open("lists");
  const words = Array.from({ length: 2500 }, (_, at) => `word${at}`);
  await app.hook("list-text").fill(words.join("\n"));
  await app.hook("list-text").press("Control+Home");
  const first = app.hook("list-word").first();
  await app.type("s");
  await app.wait(299);
  await expect(first).toHaveText("WORD0");
  await app.wait(1);
  await expect(first).toHaveText("SWORD0");

  await app.type("t");
  await app.button("Save").click();
  await app.reload();
  await app.button("Edit").click();
  await expect(first).toHaveText("STWORD0");
});

test("one more pupil's link draws one more row", async ({ app, page }) => {
  await app.playList("cat");
  await app.type("cat");
  const links = [];
  for (const name of "BCDEFGHA") {
    await page.getByLabel("Your name").fill(name);
    links.push(await app.hook("share-link").inputValue());
  }
  await app.open("results");
  await app.hook("results-text").fill(links.slice(0, -1).join("\n"));
  const addOne = async () => {
    await page.keyboard.insertText(`\n${links.at(-1)}`);
    await expect(app.hook("result-row")).toHaveCount(8);
  };
  expect(await touched(page, "[data-testid=result-row]", addOne)).toBe(1);
});

test("saving a list or changing its terms reads no other list", async ({ app, page }) => {
  await app.open("lists");
  for (const name of ["cat", "dog"]) await app.saveList(name, name);
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.listsRead = new Set();
    Storage.prototype.getItem = function (key) {
      if (key.startsWith("recess:list:")) window.listsRead.add(key);
      return getItem.call(this, key);
    };
  });
  await app.saveList("emu", "emu");
  await app.button("Share").first().click();
  await page.getByRole("radio", { name: "Shuffled" }).check();
  expect(await page.evaluate(() => window.listsRead.size)).toBe(1);
});

test("a file with no words is refused by name, and a long text is not laid out", async ({
  app,
}) => {
  await app.open("lists");
  await app.hook("list-text").fill("cat");
  for (const [name, filler] of Object.entries({ "quotes.csv": '"', "blank.txt": "\n" })) {
    await app.upload("list-file", filler.repeat(2_000_000), name);
    await expect(app.hook("notice")).toHaveText(`There are no words in ${name}.`);
    await expect(app.hook("list-text")).toHaveValue("cat");
  }
  await app.upload("list-file", `dog${"\n".repeat(1_500_000)}emu`);
  await expect(app.hook("list-word")).toHaveText(["DOG", "EMU"]);
  await expect(app.hook("list-text")).toHaveValue("");
  await expect(app.hook("notice")).toContainText("too long to keep as a draft");
  await app.button("Save").click();
  await expect(app.hook("list-row")).toHaveText([/2 words/]);
});
