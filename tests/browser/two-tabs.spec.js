// A tab follows what another has stored, and never writes an older state over a newer one.
import { expect, test } from "./fixtures.js";

/** Keeps a tab from hearing of other tabs' changes, as when the browser has frozen it. */
const deafen = (app) =>
  app.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );

async function both(app, tab, address) {
  const other = await tab();
  for (const each of [app, other]) await each.open(address);
  return other;
}

for (const address of ["hangman?words=quartz", "hangman?mode=daily"]) {
  test(`guesses made in either tab of #/${address} all count`, async ({ app, tab }) => {
    const other = await both(app, tab, address);
    await app.type("e");
    await expect(other.hook("previous-guesses")).toHaveText("E");
    await other.type("aio");
    await expect(app.hook("previous-guesses")).toHaveText("AEIO");
    await app.type("t");
    await app.reload();
    await expect(app.hook("previous-guesses")).toHaveText("AEIOT");
  });
}

const HEARD_OR_NOT = [
  ["", () => {}],
  [", unheard", deafen],
];

test("a tab that heard nothing still does not write over the other's moves", async ({
  app,
  tab,
}) => {
  await deafen(app);
  const other = await both(app, tab, "hangman?words=quartz");
  await other.type("eio");
  await expect.poll(app.stored.bind(app)).toEqual(await other.stored());
  await app.type("t");
  await expect(app.hook("previous-guesses")).toHaveText("EIO");
});

for (const [manner, prepare] of HEARD_OR_NOT) {
  test(`a game finished in both tabs has one result${manner}`, async ({ app, tab }) => {
    await prepare(app);
    const other = await both(app, tab, "hangman?words=cat");
    await other.type("xcat");
    await expect.poll(() => app.results()).toHaveLength(1);
    await app.type("cat");
    await expect(app.main).toHaveAttribute("data-outcome", "won");
    await expect(app.hook("bad-guesses")).toHaveText("1");
    expect(await app.results()).toHaveLength(1);
  });
}

test("a game of Snake that ends in one tab ends in the other", async ({ app, tab }) => {
  await app.open("snake?seed=1");
  await app.press("ArrowUp");
  await app.steps(3);
  await app.press("Escape");
  const other = await tab();
  await other.open("snake?seed=1");
  await other.press("Escape");
  await other.steps(40);
  for (const each of [other, app]) await expect(each.main).toHaveAttribute("data-phase", "over");
  expect(await app.results()).toHaveLength(1);
});

test("a list edited in one tab is shared as edited from the other", async ({ app, page, tab }) => {
  await app.open("lists");
  await app.saveList("cat", "Pets");
  const other = await tab();
  await other.open("lists");
  await other.button("Edit").click();
  await other.saveList("cat\ndog\nemu", "Pets");
  await expect(app.hook("list-word")).toHaveText(["CAT", "DOG", "EMU"]);

  await app.button("Share").first().click();
  await page.getByRole("radio", { name: "Word Scramble" }).check();
  await expect(other.hook("list-row")).toHaveText([/^Pets 3 words · Word Scramble/]);
});

test("a list edited in both tabs is kept both ways", async ({ app, tab }) => {
  await app.open("lists");
  await app.saveList("cat", "Pets");
  const other = await tab();
  await other.open("lists");
  for (const each of [app, other]) await each.button("Edit").click();
  await app.hook("list-text").fill("cat\ndog");
  await other.saveList("cat\nemu\nfox", "Pets");
  await expect(app.hook("list-row")).toHaveText([/3 words/]);
  await app.button("Save").click();
  await expect(app.hook("feedback")).toContainText("Another tab had changed");
  await expect(other.hook("list-row")).toHaveText([/2 words/, /3 words/]);
});

test("each tab keeps its own draft", async ({ app, tab }) => {
  await app.open("lists");
  await app.hook("list-text").fill("sun\nmoon");
  const other = await tab();
  await other.open("lists");
  await other.saveList("cat", "Pets");
  await expect(app.hook("list-row")).toHaveCount(1);
  await other.hook("list-text").fill("ant");
  for (const each of [app, other]) await each.reload();
  await expect(app.hook("list-text")).toHaveValue("sun\nmoon");
  await expect(other.hook("list-text")).toHaveValue("ant");
});

for (const [manner, prepare] of HEARD_OR_NOT) {
  test(`pupils' links opened in two tabs make one table${manner}`, async ({ app, tab }) => {
    await prepare(app);
    await app.playList("cat");
    await app.type("cat");
    const links = [];
    for (const name of ["Ann", "Bo", "Cy"]) {
      await app.page.getByLabel("Your name").fill(name);
      links.push(await app.hook("share-link").inputValue());
    }
    const other = await tab();
    await app.follow(links[0]);
    await other.follow(links[1]);
    await other.hook("filed").waitFor();
    await expect.poll(app.stored.bind(app)).toEqual(await other.stored());
    await app.hook("results-text").press("Control+End");
    await app.page.keyboard.insertText(links[2]);
    await app.reload();
    for (const each of [app, other]) {
      await expect(each.hook("result-row")).toHaveText([/^Ann/, /^Bo/, /^Cy/]);
    }
  });
}

test("settings, stats, the dailies and home follow another tab", async ({ app, page, tab }) => {
  const [stats, dailies, home] = [await tab(), await tab(), await tab()];
  await Promise.all([stats.open("stats"), dailies.open("daily"), home.open("")]);
  await app.open("settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await app.open("hangman?mode=daily");
  await app.finishWord();
  await expect(stats.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(stats.hook("history-row")).toHaveCount(1);
  await expect(dailies.hook("share-text")).toHaveValue(/Hangman/);
  await expect(home.page.getByRole("link", { name: "Daily Hangman: done" })).toBeVisible();
});
